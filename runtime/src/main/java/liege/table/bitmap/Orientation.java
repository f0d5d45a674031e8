package liege.table.bitmap;

import com.drew.lang.ByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.awt.geom.AffineTransform;

/** Where the first row and the first column of a photograph's pixels belong, in the order of their numbers in EXIF. */
public enum Orientation {
    TOP_LEFT(1, 0, 0, 1),
    TOP_RIGHT(-1, 0, 0, 1),
    BOTTOM_RIGHT(-1, 0, 0, -1),
    BOTTOM_LEFT(1, 0, 0, -1),
    LEFT_TOP(0, 1, 1, 0),
    RIGHT_TOP(0, 1, -1, 0),
    RIGHT_BOTTOM(0, -1, -1, 0),
    LEFT_BOTTOM(0, -1, 1, 0);

    private final int xToX;
    private final int xToY;
    private final int yToX;
    private final int yToY;

    Orientation(int xToX, int xToY, int yToX, int yToY) {
        this.xToX = xToX;
        this.xToY = xToY;
        this.yToX = yToX;
        this.yToY = yToY;
    }

    static Orientation of(byte[] exif) {
        Metadata noted = new Metadata();
        new ExifReader().extract(new ByteArrayReader(exif), noted);
        ExifIFD0Directory picture = noted.getFirstDirectoryOfType(ExifIFD0Directory.class);
        Integer number = picture == null ? null : picture.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
        return number == null || number < 1 || number > values().length ? TOP_LEFT : values()[number - 1];
    }

    /** Whether the stored width is the height. */
    public boolean isSideways() {
        return xToX == 0;
    }

    /** From stored pixels, so many across and down, to upright ones. */
    public AffineTransform upright(int across, int down) {
        return new AffineTransform(
                xToX,
                xToY,
                yToX,
                yToY,
                Math.max(0, -xToX * across - yToX * down),
                Math.max(0, -xToY * across - yToY * down));
    }
}
