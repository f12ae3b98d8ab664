# Each device's temperature over every ten seconds, from topic to topic.
name: kafka-tumble
steps:
  events:
    read:
      uri: ${INPUT}
      until: end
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
      by: [device]
      size: 10s
      compute: {n: count(*), avg_temp: avg(temp), max_temp: max(temp)}
  out:
    write: {uri: "${OUTPUT}", key: device}
