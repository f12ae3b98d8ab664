package fogline.scheme.step;

import fogline.api.option.FlowException;
import fogline.api.option.Place;
import fogline.scheme.compile.Origins;
import fogline.scheme.compile.Thrown;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scheme's stream step, compiled and loaded. Its classes see the JDK and nothing of Fogline. */
final class CompiledStep {
    final StepShape shape;

    private final Origins origins;
    private final ClassLoader classes;

    /** Throws a {@link FlowException} if the first values of its fields cannot be worked out. */
    CompiledStep(StepClasses compiled) {
        this.shape = compiled.shape();
        this.origins = new Origins(compiled.sources());
        this.classes = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = compiled.classes().get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
        newDriver();
    }

    Object newDriver() {
        return instance(DriverSource.CLASS);
    }

    @Nullable
    Object firstValue(StepField field) {
        Object fresh = instance(shape.name());
        try {
            return fresh.getClass().getField(field.name()).get(fresh);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(field.name(), e);
        }
    }

    /** The reason for a reject, with the scheme's line. */
    String describe(Throwable thrown) {
        Place place = placeOf(cause(thrown));
        return Thrown.inWords(cause(thrown).toString()).replaceFirst("\\.$", "") + " (" + place.file() + ":"
                + place.line() + ")";
    }

    private Object instance(String name) {
        try {
            return classes.loadClass(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
            throw new FlowException(placeOf(cause(e)), Thrown.inWords(cause(e).toString()));
        }
    }

    private Place placeOf(Throwable thrown) {
        return origins.ofFirst(Stream.of(thrown.getStackTrace())
                        .filter(frame -> frame.getModuleName() == null
                                && !frame.getClassName().startsWith("fogline."))
                        .map(frame -> new Origins.Line(String.valueOf(frame.getFileName()), frame.getLineNumber()))
                        .toList())
                .orElse(shape.place());
    }

    private static Throwable cause(Throwable thrown) {
        Throwable inner = thrown.getCause();
        return inner == null ? thrown : cause(inner);
    }
}
