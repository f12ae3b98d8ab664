# Each report of trouble, beside each good reading of its device within a quarter of a second.
name: join
steps:
  events:
    read:
      uri: ${INPUT}
      fields: {ts: {type: long, unit: ms}, device: string, temp: double, status: string}
      time: ts
      lateness: ${LATENESS:-0s}
  split:
    route: {trouble: status <> 'ok', good: true}
  ok:
    from: split.good
    select: [device, temp]
  pairs:
    from: [split.trouble, ok]
    join: {by: [device], within: 250ms}
  shape:
    drop: [status]
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
