# Stands in for a plant, and feeds flow.yaml until you press Ctrl-C.
name: sensors
steps:
  readings:
    read: {uri: "simulate:", rate: 40, devices: 20}
  reported:
    select: [ts, site, device, temp]
  broker:
    write: mqtt://${MQTT:-127.0.0.1:1883}/plant/{site}/{device}

tests:
  - name: a reading is passed on
    given:
      readings: [{ts: 2025-03-03T06:00:00Z, site: a, device: press, temp: 20}]
    expect:
      broker: [{site: a, device: press, temp: 20}]
