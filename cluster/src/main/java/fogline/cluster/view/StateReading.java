package fogline.cluster.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.cluster.message.JsonRecords;
import fogline.cluster.message.RunJson;
import fogline.engine.endpoint.Masker;
import fogline.engine.flow.StateFolder;
import fogline.engine.journal.History;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a flow has noted in its state folder, while it may be writing there, and hides its secrets. */
public record StateReading(StateFolder state, Masker masker) {
    /** The most of a file that is looked at. */
    private static final int TAIL_BYTES = 4 << 20;

    /** A key whose text comes from outside. The last line of a growing file may end within that text. */
    private static final Pattern FREE_TEXT =
            Pattern.compile("\"(reason|where|record|name)\":\"((?:[^\"\\\\]++|\\\\u\\p{XDigit}{4}|\\\\[^u])*+)\"?");

    /** The latest, oldest first, each as the line of its file. Only whole lines count, since the file may be growing. */
    public List<String> rejects(int most) throws IOException {
        try (InputStream in = Files.newInputStream(state.rejects())) {
            long skipped = in.skip(Math.max(0, Files.size(state.rejects()) - TAIL_BYTES));
            String tail = new String(in.readNBytes(TAIL_BYTES), UTF_8);
            int start = skipped > 0 ? tail.indexOf('\n') + 1 : 0;
            List<String> lines = tail.substring(start, Math.max(start, tail.lastIndexOf('\n')))
                    .lines()
                    .toList();
            return lines.subList(Math.max(0, lines.size() - most), lines.size()).stream()
                    .map(this::masked)
                    .toList();
        } catch (NoSuchFileException none) {
            return List.of();
        }
    }

    public void copyRejects(OutputStream to) throws IOException {
        if (Files.exists(state.rejects())) {
            try (BufferedReader lines =
                    new BufferedReader(new InputStreamReader(Files.newInputStream(state.rejects()), UTF_8))) {
                OutputStream buffered = new BufferedOutputStream(to);
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    buffered.write((masked(line) + "\n").getBytes(UTF_8));
                }
                buffered.flush();
            }
        }
    }

    /** As JSON: the latest, or the one with this number or name if that is not empty. */
    public List<String> runs(int most, String only) throws IOException {
        History history = History.of(state.journal());
        return (only.isEmpty() ? history.latest(most) : history.find(only).stream())
                .map(RunJson::of)
                .map(this::masked)
                .toList();
    }

    /** Value by value, so that the line is still JSON, and is otherwise as it was. */
    private String masked(String json) {
        return FREE_TEXT.matcher(json).replaceAll(found -> {
            String text = JsonRecords.read('"' + found.group(2) + '"', String.class);
            String shown = found.group(1).matches("record|name") ? masker.record(text) : masker.message(text);
            return Matcher.quoteReplacement(
                    shown.equals(text) ? found.group() : '"' + found.group(1) + "\":" + JsonRecords.text(shown));
        });
    }
}
