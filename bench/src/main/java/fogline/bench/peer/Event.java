package fogline.bench.peer;

/** One reading, with only the fields that the workload uses filled in. Flink needs them public and mutable. */
public final class Event {
    public long time;
    public String device = "";
    public String site = "";
    public double temperature;
    public boolean valve;
    public String status = "";

    boolean isAlert() {
        return temperature > 60 && !isOk();
    }

    boolean isOk() {
        return status.equals("ok");
    }
}
