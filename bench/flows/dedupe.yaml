# The first event of each device with its valve open, and with it closed.
name: dedupe
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, device: string, valve: boolean}
      time: ts
      lateness: ${LATENESS:-0s}
  first:
    dedupe: {by: [device, valve]}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
