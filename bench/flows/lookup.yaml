# The events above their device's own limit.
name: lookup
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, device: string, temp: double}
      time: ts
      lateness: ${LATENESS:-0s}
  limited:
    lookup: {uri: "${INPUT}.limits.csv", fields: {device: string, most: double}, by: [device]}
  above:
    filter: temp > most
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
