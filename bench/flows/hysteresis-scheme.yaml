name: hysteresis
steps:
  events:
    read: {uri: "${WORK}/events.jsonl", fields: {ts: long, device: string, temp: double}}
  changes:
    scheme: {file: ../../examples/schemes/hysteresis.saa, by: [device]}
  out:
    write: ${WORK}/scheme.jsonl
