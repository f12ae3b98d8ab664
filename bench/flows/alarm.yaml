# Each time that a device gets too hot, or has cooled down.
name: alarm
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, device: string, temp: double}
      time: ts
      lateness: ${LATENESS:-0s}
  hot:
    alarm: {by: [device], raise: temp > 80, clear: temp < 75}
  shape:
    drop: [temp]
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
