package fogline.engine.step.custom;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Scalar;
import fogline.engine.file.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/** Loads from a user's jars. It sees the JDK and Fogline but not Fogline's libraries, so the user may bring other versions. */
final class Jars extends URLClassLoader {
    /** What stack traces call it. */
    static final String NAME = "java step";

    private static final String CLASS = ".class";

    private final List<String> classes;

    private Jars(URL[] places, List<String> classes) {
        super(NAME, places, ClassLoader.getPlatformClassLoader());
        this.classes = classes;
    }

    /** Throws a {@link FlowException} at the first that cannot be read. */
    static Jars of(List<Scalar> written) {
        List<URL> places = new ArrayList<>();
        List<String> classes = new ArrayList<>();
        for (Scalar jar : written) {
            try {
                Path path = jar.path().toAbsolutePath();
                classes.addAll(entries(path).stream()
                        .filter(name -> name.endsWith(CLASS))
                        .map(name -> name.substring(0, name.length() - CLASS.length())
                                .replace('/', '.'))
                        .sorted()
                        .toList());
                places.add(path.toUri().toURL());
            } catch (ZipException e) {
                throw jar.mistake(jar + " is not a jar. Compile your class, and pack it with the JDK's \"jar\" tool.");
            } catch (NoSuchFileException e) {
                throw jar.mistake("there is no jar " + jar + ". A relative path starts at "
                        + jar.folder().toAbsolutePath() + ".");
            } catch (IOException e) {
                throw jar.mistake("the jar " + jar + " cannot be read: " + FileErrors.describe(e) + ".");
            } catch (InvalidPathException e) {
                throw jar.mistake(jar + " is not a path.");
            }
        }
        return new Jars(places.toArray(URL[]::new), classes);
    }

    /** The full names of all that they hold. */
    List<String> classes() {
        return classes;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("fogline.")) {
            try {
                return Jars.class.getClassLoader().loadClass(name);
            } catch (ClassNotFoundException e) {
                return super.loadClass(name, resolve);
            }
        }
        return super.loadClass(name, resolve);
    }

    private static List<String> entries(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> files = Files.walk(path)) {
                return files.map(file -> path.relativize(file).toString()).toList();
            } catch (UncheckedIOException e) {
                throw requireNonNull(e.getCause());
            }
        }
        try (JarFile jar = new JarFile(path.toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }
}
