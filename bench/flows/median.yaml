# Each site's median temperature over every ten seconds.
name: median
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, site: string, temp: double}
      time: ts
      lateness: ${LATENESS:-0s}
  stats:
    window: {by: [site], size: 10s, compute: {temp: median(temp)}}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
