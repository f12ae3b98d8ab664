package fogline.connectors.avro;

import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.JsonValues;
import fogline.engine.value.Numbers;
import fogline.engine.value.Timestamps;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.UUID;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** Writes numbers and bytes as JSON, each as what its logical type says that it means. */
final class LogicalValues {
    private static final long MILLI = 1_000_000;
    private static final long MICRO = 1_000;
    private static final long SECOND = 1_000_000_000;

    /** Printing a decimal takes time by the square of its length. */
    private static final int LONGEST_DECIMAL = 1000;

    private LogicalValues() {}

    static void write(Schema schema, long value, ByteSink json) {
        String logical = Schemas.logicalName(schema);
        switch (logical) {
            case "date" -> JsonValues.writeString(LocalDate.ofEpochDay(value).toString(), json);
            case "time-millis", "time-micros" -> {
                LocalTime time = LocalTime.ofNanoOfDay(Math.multiplyExact(value, nanosPerUnit(logical)));
                JsonValues.writeString(DateTimeFormatter.ISO_LOCAL_TIME.format(time), json);
            }
            case "timestamp-millis", "timestamp-micros", "timestamp-nanos" ->
                writeTime(value, nanosPerUnit(logical), json);
            case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" -> {
                writeTime(value, nanosPerUnit(logical), json);
                // Without its Z, the time is in the zone that the field declares.
                json.resize(json.size() - "Z\"".length());
                json.put('"');
            }
            default -> Numbers.write(value, json);
        }
    }

    static void write(Schema schema, byte[] value, ByteSink json) {
        String logical = Schemas.logicalName(schema);
        if (logical.endsWith("decimal") && value.length > LONGEST_DECIMAL) {
            throw new BadValue("a decimal is longer than " + LONGEST_DECIMAL + " bytes");
        } else if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            writeDecimal(new BigDecimal(new BigInteger(value), decimal.getScale()), json);
        } else if (logical.equals("big-decimal")) {
            writeDecimal(
                    new Conversions.BigDecimalConversion()
                            .fromBytes(ByteBuffer.wrap(value), schema, schema.getLogicalType()),
                    json);
        } else if (logical.equals("uuid")) {
            ByteBuffer halves = ByteBuffer.wrap(value);
            JsonValues.writeString(new UUID(halves.getLong(), halves.getLong()).toString(), json);
        } else {
            json.put('"');
            json.put(Base64.getEncoder().encode(value));
            json.put('"');
        }
    }

    private static void writeDecimal(BigDecimal value, ByteSink json) {
        json.put(Math.abs((long) value.scale()) > LONGEST_DECIMAL ? value.toString() : value.toPlainString());
    }

    private static long nanosPerUnit(String logical) {
        return logical.endsWith("millis") ? MILLI : logical.endsWith("micros") ? MICRO : 1;
    }

    /** A time that no field can hold is still written, since the flow may not use it, or may read it as a string. */
    private static void writeTime(long count, long unit, ByteSink json) {
        json.put('"');
        if (count <= Long.MAX_VALUE / unit && count >= Long.MIN_VALUE / unit) {
            Timestamps.write(count * unit, json);
        } else {
            long perSecond = SECOND / unit;
            json.put(Instant.ofEpochSecond(count / perSecond, count % perSecond * unit)
                    .toString());
        }
        json.put('"');
    }
}
