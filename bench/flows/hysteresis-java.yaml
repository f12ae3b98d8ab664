name: hysteresis
steps:
  events:
    read: {uri: "${WORK}/events.jsonl", fields: {ts: long, device: string, temp: double}}
  changes:
    java: {class: Hysteresis, jar: "${WORK}/classes", options: {by: [device]}}
  out:
    write: ${WORK}/java.jsonl
