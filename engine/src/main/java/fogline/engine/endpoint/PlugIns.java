package fogline.engine.endpoint;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;

/** Finds steps, connectors and formats. */
public final class PlugIns {
    private static final ClassLoader LISTS =
            Boolean.getBoolean("fogline.named-plug-ins") ? namedPlaces() : PlugIns.class.getClassLoader();

    private PlugIns() {}

    /** An instance of every implementation of this interface. */
    public static <T> List<T> of(Class<T> service) {
        List<T> found = new ArrayList<>();
        ServiceLoader.load(service, LISTS).forEach(found::add);
        return List.copyOf(found);
    }

    /**
     * Looks only in folders, and in jars whose names start with {@code fogline}, since opening every library's jar would
     * take a fifth of a small run. That suits the command, but not a program that has repacked its jars.
     */
    private static ClassLoader namedPlaces() {
        return new URLClassLoader(places(), PlugIns.class.getClassLoader()) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return findResources(name);
            }
        };
    }

    private static URL[] places() {
        List<URL> places = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            File place = new File(entry);
            if (!entry.endsWith(".jar") || place.getName().startsWith("fogline")) {
                try {
                    places.add(place.toURI().toURL());
                } catch (MalformedURLException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return places.toArray(URL[]::new);
    }
}
