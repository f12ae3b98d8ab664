# Each site's temperature over the last minute, once a second.
name: slide
steps:
  events:
    read:
      uri: ${INPUT}
      fields:
        ts: {type: long, unit: ms}
        device: string
        site: string
        temp: double
        humidity: double
        pressure: long
        valve: boolean
        status: string
        firmware: string
      time: ts
      lateness: 0s
  stats:
    window:
      by: [site]
      size: 60s
      every: 1s
      compute: {n: count(*), avg_temp: avg(temp), max_temp: max(temp)}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
