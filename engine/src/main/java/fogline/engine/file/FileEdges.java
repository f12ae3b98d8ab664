package fogline.engine.file;

import fogline.engine.format.Lines;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/** What truncating a file while it is written leaves at the end of its copy, and at its own start. */
final class FileEdges {
    private static final int BLOCK_BYTES = 64 << 10;

    private FileEdges() {}

    /** How many zero bytes it starts with. One alone is half a character in UTF-16, and does not count. */
    static long hole(FileChannel file, long limit) throws IOException {
        long zeros = 0;
        for (int count = 2; zeros < limit; count = BLOCK_BYTES) {
            byte[] block = Fingerprint.bytesAt(file, zeros, count);
            int other = Arrays.mismatch(block, new byte[count]);
            zeros += other < 0 ? count : other;
            if (other >= 0) {
                break;
            }
        }
        return zeros < 2 ? 0 : zeros;
    }

    /** What follows the last line break, of which only the end is given if it is very long. */
    static byte[] unendedLine(FileChannel file) throws IOException {
        byte[] end = Fingerprint.bytesAt(file, Math.max(0, file.size() - BLOCK_BYTES), BLOCK_BYTES);
        int start = end.length;
        while (start > 0 && !Lines.isBreak(end[start - 1]) && end[start - 1] != 0) {
            start--;
        }
        return Arrays.copyOfRange(end, start, end.length);
    }
}
