package fogline.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Batch;
import fogline.api.io.Sink;
import fogline.api.step.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes each record to the file that its path names. A file is first touched when there is something for it. */
final class FileSink implements Sink {
    private static final int MAX_OPEN_FILES = 256;
    private static final int MAX_NAME_BYTES = 255;

    private final FileOutput plan;
    private final OverwriteGuard guard;
    private final Map<String, OutputFile> files = new LinkedHashMap<>();
    /** The least recently written first. */
    private final Set<OutputFile> open = new LinkedHashSet<>();

    FileSink(FileOutput plan, OverwriteGuard guard) {
        this.plan = plan;
        this.guard = guard;
    }

    @Override
    public Delivery prepare(Batch batch, Output rejects) {
        Map<String, ByteBuffer> encoded = new LinkedHashMap<>();
        plan.path().split(batch, FileSink::escape).forEach((path, rows) -> {
            if (plan.path().literal().isPresent() || fits(path)) {
                encoded.put(path, plan.encoding().encode(rows));
            } else {
                for (int row = 0; row < rows.size(); row++) {
                    rejects.reject(rows, row, "its file's name would be longer than " + MAX_NAME_BYTES + " bytes");
                }
            }
        });
        return () -> {
            for (Map.Entry<String, ByteBuffer> part : encoded.entrySet()) {
                opened(part.getKey()).write(part.getValue());
            }
        };
    }

    @Override
    public void finish() throws IOException {
        Optional<String> only = plan.path().literal();
        for (String path : only.isPresent() ? List.of(only.get()) : List.copyOf(files.keySet())) {
            opened(path).finish();
        }
    }

    @Override
    public void close() throws IOException {
        for (OutputFile file : open) {
            file.close();
        }
        guard.noteFinished();
    }

    private OutputFile opened(String path) throws IOException {
        OutputFile file = files.get(path);
        if (file == null) {
            Path place = plan.folder().resolve(path);
            guard.claim(place);
            file = new OutputFile(place, plan.encoding(), plan.rule() == IfExists.APPEND);
            files.put(path, file);
        }
        open.remove(file);
        open.add(file);
        if (open.size() > MAX_OPEN_FILES) {
            OutputFile oldest = open.iterator().next();
            open.remove(oldest);
            oldest.close();
        }
        return file;
    }

    private static boolean fits(String path) {
        return Arrays.stream(path.split("/", -1)).allMatch(name -> name.getBytes(UTF_8).length <= MAX_NAME_BYTES);
    }

    /** Keeps a value within its segment of the path. */
    private static String escape(String value) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < value.length(); i++) {
            char letter = value.charAt(i);
            if (letter < ' ' || "/\\%\u007F".indexOf(letter) >= 0 || (i == 0 && letter == '.')) {
                safe.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) letter));
            } else {
                safe.append(letter);
            }
        }
        return safe.isEmpty() ? "_" : safe.toString();
    }
}
