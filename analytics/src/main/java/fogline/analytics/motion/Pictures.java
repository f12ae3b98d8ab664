package fogline.analytics.motion;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;
import javax.imageio.plugins.jpeg.JPEGImageReadParam;
import javax.imageio.plugins.jpeg.JPEGQTable;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes pictures at reduced resolution, with the JDK's readers. Many threads may share it. */
record Pictures(long maxPixels) {
    private static final int JPEG_START = 0xFFD8;
    private static final int PNG_START = 0x8950;
    private static final int LONGEST_SIDE = 65_500;

    /** The warnings after which the JPEG reader makes pixels up. Sound cameras draw others, as for padding. */
    private static final Pattern LOST_PIXELS = Pattern.compile("(?i)premature end|bad huffman|instead of RST");

    Sight look(byte[] bytes, int from, int to) {
        int start =
                to - from < 2 ? 0 : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(from));
        if (start != JPEG_START && start != PNG_START) {
            return new Sight.Unreadable("the frame is not a JPEG or PNG picture");
        }
        // A reader that is used again remembers the tables of the picture before.
        ImageReader reader = ImageIO.getImageReadersByFormatName(start == JPEG_START ? "jpeg" : "png")
                .next();
        try (ImageInputStream input =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes, from, to - from))) {
            reader.setInput(input, true, true);
            return read(reader);
        } catch (IOException | RuntimeException e) {
            // The readers meet some faults with unchecked exceptions.
            return damaged(Objects.requireNonNullElse(e.getMessage(), "it is malformed"));
        } finally {
            reader.dispose();
        }
    }

    private Sight read(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        String size = "the picture states a size of " + width + " x " + height;
        if ((long) width * height > maxPixels) {
            return new Sight.Unreadable(
                    size + ", which is more than " + maxPixels + " pixels. Raise max_pixels if it is meant to be");
        } else if (Math.max(width, height) > LONGEST_SIDE) {
            return new Sight.Unreadable(size + ", and a side can have at most " + LONGEST_SIDE + " pixels");
        }
        ImageReadParam wanted = reader.getDefaultReadParam();
        int stride = BrightnessGrid.stride(width, height);
        wanted.setSourceSubsampling(stride, stride, 0, 0);
        Raster samples = wanted instanceof JPEGImageReadParam jpeg ? luma(reader, jpeg) : luma(reader.read(0, wanted));
        return warnings.stream()
                .filter(LOST_PIXELS.asPredicate())
                .findFirst()
                .map(Pictures::damaged)
                .orElseGet(() -> BrightnessGrid.of(width, height, samples));
    }

    /** A JPEG's first band is its brightness, so no colours need converting. */
    private static Raster luma(ImageReader reader, JPEGImageReadParam wanted) throws IOException {
        // Webcams leave out the standard's tables. A picture's own come first.
        wanted.setDecodeTables(
                new JPEGQTable[] {JPEGQTable.K1Div2Luminance, JPEGQTable.K2Div2Chrominance},
                new JPEGHuffmanTable[] {JPEGHuffmanTable.StdDCLuminance, JPEGHuffmanTable.StdDCChrominance},
                new JPEGHuffmanTable[] {JPEGHuffmanTable.StdACLuminance, JPEGHuffmanTable.StdACChrominance});

        return reader.readRaster(0, wanted);
    }

    /** By the weights that JPEG uses, and from the stored values, since Java takes those of grey to be linear. */
    private static Raster luma(BufferedImage image) {
        WritableRaster luma =
                Raster.createBandedRaster(DataBuffer.TYPE_BYTE, image.getWidth(), image.getHeight(), 1, null);
        boolean grey = image.getColorModel().getNumColorComponents() == 1;
        int spareBits = image.getSampleModel().getSampleSize(0) - Byte.SIZE;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                luma.setSample(
                        x, y, 0, grey ? image.getRaster().getSample(x, y, 0) >> spareBits : luma(image.getRGB(x, y)));
            }
        }
        return luma;
    }

    private static int luma(int rgb) {
        return (299 * ((rgb >> 16) & 0xFF) + 587 * ((rgb >> 8) & 0xFF) + 114 * (rgb & 0xFF)) / 1000;
    }

    private static Sight damaged(String why) {
        return new Sight.Unreadable("the picture cannot be decoded (" + why + ")");
    }
}
