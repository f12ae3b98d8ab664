package fogline.bench.data;

import java.util.Locale;

/** The fields of an event, in the order in which files hold them. */
public enum Field {
    TS,
    DEVICE,
    SITE,
    TEMP,
    HUMIDITY,
    PRESSURE,
    VALVE,
    STATUS,
    FIRMWARE;

    private final String label = name().toLowerCase(Locale.ROOT);

    public String label() {
        return label;
    }

    boolean isText() {
        return this == DEVICE || this == SITE || this == STATUS || this == FIRMWARE;
    }
}
