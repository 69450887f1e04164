extends: [recommended]
telemetry: "off"
rules:
  info-license: "off"
  info-license-strict: "off"
