# Every event, in Fahrenheit.
name: set
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, device: string, site: string, temp: double}
      time: ts
      lateness: ${LATENESS:-0s}
  converted:
    set: {temp_f: temp * 1.8 + 32}
  shape:
    drop: [temp]
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
