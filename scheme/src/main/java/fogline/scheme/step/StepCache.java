package fogline.scheme.step;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.option.Place;
import fogline.engine.state.Checksum;
import fogline.scheme.code.Code;
import fogline.scheme.code.SourceFile;
import fogline.scheme.meaning.Type;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Keeps compiled steps in the user's cache folder, since compiling takes a second and a small flow a fifth of that. An entry holds all
 * that it was made from, this build's identity too, so it needs no version. Any entry may be lost.
 */
record StepCache(Path folder, String build) {
    private static final int ENTRIES = 256;

    /** Empty if this code does not run from a jar, since only a jar shows that it has changed. */
    static Optional<StepCache> usual() {
        File jar = new File(StepCache.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath());
        String given = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Path caches = given.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(given);
        return jar.isFile() && caches.isAbsolute()
                ? Optional.of(new StepCache(
                        caches.resolve("fogline/schemes"),
                        jar + " " + jar.lastModified() + " " + jar.length() + " " + Runtime.version()))
                : Optional.empty();
    }

    Optional<StepClasses> find(String sources) {
        try {
            Path file = fileFor(sources);
            byte[] bytes = Files.readAllBytes(file);
            int end = bytes.length - Integer.BYTES;
            // It is code, so it must be this user's own.
            boolean sound = Files.getOwner(file).getName().equals(System.getProperty("user.name"))
                    && end > 0
                    && ByteBuffer.wrap(bytes).getInt(end) == Checksum.of(bytes, 0, end);
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
            return sound && Arrays.equals(in.readNBytes(in.readInt()), key(sources))
                    ? Optional.of(read(in))
                    : Optional.empty();
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    void keep(String sources, StepClasses step) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            writeBytes(key(sources), out);
            write(step, out);
            out.writeInt(Checksum.of(bytes.toByteArray(), 0, bytes.size()));
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            Files.move(
                    Files.write(Files.createTempFile(folder, "", ".draft"), bytes.toByteArray()),
                    fileFor(sources),
                    StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            // The next start compiles again.
        }
    }

    private Path fileFor(String sources) {
        return folder.resolve(Integer.toString(Math.floorMod(sources.hashCode(), ENTRIES)));
    }

    private byte[] key(String sources) {
        return (build + "\n" + sources).getBytes(UTF_8);
    }

    private static void write(StepClasses step, DataOutputStream out) throws IOException {
        out.writeUTF(step.shape().place().file());
        out.writeUTF(step.shape().name());
        writePlace(step.shape().place(), out);
        out.writeInt(step.shape().fields().size());
        for (StepField field : step.shape().fields()) {
            out.writeUTF(field.role().name());
            out.writeUTF(field.name());
            out.writeUTF(field.declared().toString());
            out.writeBoolean(field.isOptional());
            out.writeBoolean(field.isWritten());
            writePlace(field.place(), out);
        }
        out.writeInt(step.sources().size());
        for (SourceFile source : step.sources()) {
            out.writeUTF(source.path());
            out.writeInt(source.code().lines().size());
            for (Code.Line line : source.code().lines()) {
                writePlace(line.origin(), out);
            }
        }
        out.writeInt(step.classes().size());
        for (Map.Entry<String, byte[]> compiled : step.classes().entrySet()) {
            out.writeUTF(compiled.getKey());
            writeBytes(compiled.getValue(), out);
        }
    }

    private static StepClasses read(DataInputStream in) throws IOException {
        String file = in.readUTF();
        String name = in.readUTF();
        Place place = readPlace(file, in);
        List<StepField> fields = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            fields.add(new StepField(
                    StepField.Role.valueOf(in.readUTF()),
                    in.readUTF(),
                    Type.parse(in.readUTF()),
                    in.readBoolean(),
                    in.readBoolean(),
                    readPlace(file, in)));
        }
        List<SourceFile> sources = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String path = in.readUTF();
            List<Code.Line> lines = new ArrayList<>();
            for (int count = in.readInt(); count > 0; count--) {
                lines.add(new Code.Line("", readPlace(file, in)));
            }
            sources.add(new SourceFile(path, new Code(lines)));
        }
        Map<String, byte[]> classes = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return new StepClasses(new StepShape(name, fields, place), sources, classes);
    }

    private static void writeBytes(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static void writePlace(Place place, DataOutputStream out) throws IOException {
        out.writeInt(place.line());
        out.writeInt(place.column());
        out.writeInt(place.length());
    }

    private static Place readPlace(String file, DataInputStream in) throws IOException {
        return new Place(file, in.readInt(), in.readInt(), in.readInt());
    }
}
