description: The world does not end. The horror takes the top of the chart, and the explosion is halved.
