package fogline.analytics.model;

import static java.nio.charset.StandardCharsets.US_ASCII;

import fogline.analytics.text.Features;
import fogline.analytics.text.Ratings;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** A model as bytes: a signature and a version, and then, packed and checksummed by gzip, its labels, ratings and weights. */
public final class ModelFile {
    public static final int MOST_LABELS = 64;

    private static final byte[] SIGNATURE = "fogline model\n".getBytes(US_ASCII);
    /** It also fixes how a text becomes features. */
    private static final int VERSION = 1;

    private static final int BUFFER_BYTES = 64 << 10;

    private ModelFile() {}

    /** Reads the signature, which any version has. */
    public static boolean isModel(InputStream in) throws IOException {
        return Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE);
    }

    /** The message of a failure is a phrase such as "it is damaged". */
    public static TextModel read(InputStream in) throws IOException {
        if (!isModel(in)) {
            throw new IOException("it is not a model that \"fogline train\" made");
        }
        int version = in.read();
        if (version > VERSION) {
            throw new IOException("it has format " + version + ", from a newer Fogline; this one reads " + VERSION);
        }
        try {
            return readBody(new DataInputStream(new BufferedInputStream(new GZIPInputStream(in, BUFFER_BYTES))));
        } catch (EOFException | ZipException | UTFDataFormatException e) {
            throw new IOException("it is damaged or cut short", e);
        }
    }

    /** Leaves the stream open. */
    public static void write(TextModel model, OutputStream out) throws IOException {
        out.write(SIGNATURE);
        out.write(VERSION);
        GZIPOutputStream packed = new GZIPOutputStream(out, BUFFER_BYTES);
        DataOutputStream body = new DataOutputStream(new BufferedOutputStream(packed));
        body.writeByte(model.labels().size());
        for (int label = 0; label < model.biases.length; label++) {
            body.writeUTF(model.labels().get(label));
            body.writeFloat(model.biases[label]);
        }
        model.ratings.write(body);
        body.writeFloat(model.unit);
        body.write(model.weights, 0, Features.BUCKETS * model.biases.length);
        body.flush();
        packed.finish();
    }

    private static TextModel readBody(DataInputStream body) throws IOException {
        float[] biases = new float[body.readUnsignedByte()];
        if (biases.length < 2 || biases.length > MOST_LABELS) {
            throw new ZipException(biases.length + " labels");
        }
        List<String> labels = new ArrayList<>();
        for (int label = 0; label < biases.length; label++) {
            labels.add(body.readUTF());
            biases[label] = body.readFloat();
        }
        Ratings ratings = Ratings.read(body);
        float unit = body.readFloat();
        byte[] weights = new byte[Features.BUCKETS * biases.length];
        body.readFully(weights);
        // Reading on is what makes gzip compare its checksum.
        if (body.read() >= 0) {
            throw new ZipException("bytes after the weights");
        }
        return new TextModel(labels, ratings, biases, unit, weights);
    }
}
