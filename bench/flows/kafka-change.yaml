# Each time that a device's valve opens or closes, from topic to topic.
name: kafka-change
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
  flips:
    changes: {by: [device], watch: [valve]}
  shape:
    select: [ts, device, valve]
  out:
    write: {uri: "${OUTPUT}", key: device}
