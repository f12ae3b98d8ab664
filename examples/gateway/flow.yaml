# A plant's gateway: readings come in by MQTT, alarms go out locally, and each minute's figures go to Kafka.
# While Kafka is away its figures wait on disk, and the alarms carry on. To try it, run each of these in a terminal:
#
#   ./fogline sandbox
#   ./fogline run examples/gateway/flow.yaml
#   ./fogline run examples/gateway/sensors.yaml
#   mosquitto_sub -i panel -v -t 'alarms/#' # or: kcat -C -b localhost:9092 -t per-minute
name: gateway
steps:
  readings:
    read:
      uri: mqtt://${MQTT:-127.0.0.1:1883}/plant/+/+
      fields: {ts: timestamp, site: string, device: string, temp: double}
      time: ts

  hot:
    alarm: {by: [device], raise: temp > 60, clear: temp < 58, for: 2s}
  siren:
    # A retained message tells a panel that connects later how each device stands.
    write: {uri: "mqtt://${MQTT:-127.0.0.1:1883}/alarms/{device}", retain: true}

  per_minute:
    from: readings
    window:
      by: [site, device]
      size: 1m
      compute:
        readings: count(*)
        mean_temp: round(avg(temp), 1)
        peak_temp: max(temp)
  cloud:
    write: {uri: "kafka://${KAFKA:-127.0.0.1:9092}/per-minute", key: device}

tests:
  - name: lasting heat raises the alarm, and only real cooling clears it
    given:
      readings:
        - {ts: 2025-03-03T06:00:00Z, site: a, device: press, temp: 61}
        - {ts: 2025-03-03T06:00:02Z, site: a, device: press, temp: 63}
        - {ts: 2025-03-03T06:00:04Z, site: a, device: press, temp: 59}
        - {ts: 2025-03-03T06:00:06Z, site: a, device: press, temp: 57}
    expect:
      siren: [{temp: 63, alarm: true}, {temp: 57, alarm: false}]
      cloud: [{device: press, readings: 4, mean_temp: 60, peak_temp: 63}]
  - name: a spike is no alarm
    given:
      readings:
        - {ts: 2025-03-03T06:00:00Z, site: a, device: press, temp: 90}
        - {ts: 2025-03-03T06:00:01Z, site: a, device: press, temp: 40}
    expect:
      siren: []
