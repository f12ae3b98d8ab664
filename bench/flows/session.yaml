# Each device's temperature over each spell without a pause of two seconds.
name: session
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, device: string, temp: double}
      time: ts
      lateness: ${LATENESS:-0s}
  stats:
    window:
      by: [device]
      gap: 2s
      compute: {n: count(*), avg_temp: avg(temp), max_temp: max(temp)}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
