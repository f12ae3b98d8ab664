package fogline.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Bytes being written, in an array that grows. For one thread at a time. */
public final class ByteSink {
    private byte[] bytes;
    private int size;

    public ByteSink(int capacity) {
        bytes = new byte[capacity];
    }

    public int size() {
        return size;
    }

    /** The array, which holds the bytes from 0 up to {@link #size}. Writing more may replace it. */
    public byte[] bytes() {
        return bytes;
    }

    /** Makes room for {@code count} more bytes and gives the array. Fill it, then call {@link #resize}. */
    public byte[] ensure(int count) {
        if (count > bytes.length - size) {
            grow(count);
        }
        return bytes;
    }

    /** Forgets the bytes from {@code newSize} on, or takes in those put straight into the array. */
    public void resize(int newSize) {
        size = newSize;
    }

    /** Adds the low eight bits. */
    public void put(int value) {
        ensure(1)[size++] = (byte) value;
    }

    public void put(byte[] source) {
        put(source, 0, source.length);
    }

    public void put(byte[] source, int from, int to) {
        System.arraycopy(source, from, ensure(to - from), size, to - from);
        size += to - from;
    }

    /** Adds text as UTF-8. */
    public void put(String text) {
        put(text.getBytes(UTF_8));
    }

    /** The bytes so far, not copied. */
    public ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes, 0, size);
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    /** The bytes so far, read as UTF-8. */
    @Override
    public String toString() {
        return new String(bytes, 0, size, UTF_8);
    }

    private void grow(int count) {
        bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, count), bytes.length + (bytes.length >> 1)));
    }
}
