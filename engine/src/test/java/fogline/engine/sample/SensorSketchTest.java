package fogline.engine.sample;

import static org.assertj.core.api.Assertions.assertThat;

import fogline.engine.harness.SharedFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real files, read by the flows that are sketched for them. */
class SensorSketchTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nab_speed_7578.csv                         | 1127  | time: timestamp           | {"timestamp":"2015-09-08T11:39:00Z","value":73}
            nab_machine_temperature_system_failure.csv | 22695 | time: timestamp           | {"timestamp":"2013-12-02T21:15:00Z","value":73.96732207}
            AirQualityUCI.csv                          | 9357  | add nulls: ["-200"]       | {"timestamp":"2004-03-10T18:00:00Z","CO(GT)":2.6,"PT08.S1(CO)":1360,
            chirpstack_uplinks.jsonl                   | 1105  | time: time                | "distance":2590,"Bat":3.321,
            chirpstack_uplinks.jsonl                   | 1105  | from: "rxInfo[0].rssi"    | "rssi":-89,"snr":9.5,
            occupancy_datatraining.txt                 | 8143  | time: date                | {"date":"2015-02-04T17:51:00Z","Temperature":23.18,
            ulb_library_R1.txt                         | 7563  | time: column_1            | {"column_1":"2006-11-13T17:14:01.250Z","column_2":20,"column_3":1,"column_4":21.21,
            DEBS2012-small.txt                         | 17000 | time: column_1            | {"column_1":"2012-02-22T16:46:28.967032Z","column_2":2556001,
            mqtt_lab_capture.json                      | 120   | # time: receivedTimestamp | "motion-bool":0,"timestamp":"2020-03-31T16:59:40Z"
            nab_combined_windows.json                  | 1     | array<array<timestamp>>   | "realTraffic/speed_7578.csv":[["2015-09-
            """)
    void everyRecordIsRead(String file, int records, String inFlow, String inFirstRecord) throws IOException {
        Sketched sketched = Sketched.of(SharedFiles.path("data/sensors/" + file), folder);
        assertThat(sketched.yaml()).contains(inFlow);
        assertThat(sketched.rejected()).isZero();
        assertThat(sketched.lines()).hasSize(records);
        assertThat(sketched.lines().get(0)).contains(inFirstRecord);
    }
}
