automaticResults: true
