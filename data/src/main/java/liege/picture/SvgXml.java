package liege.picture;

import static liege.text.ProblemWords.say;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import liege.yaml.Limits;

/** Opens an SVG file as XML, under the same limits on every version of Java. Nothing outside it is fetched. */
public final class SvgXml {
    public static final int LARGEST = 64 * Limits.MEGABYTE;
    public static final int MOST_ELEMENTS = 300_000;
    public static final int DEEPEST = 60;

    private SvgXml() {}

    public static boolean isSvg(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".svg");
    }

    /** The file may be compressed. */
    public static XMLEventReader events(byte[] stored) throws IOException, XMLStreamException {
        XMLInputFactory xml = XMLInputFactory.newDefaultFactory();
        // Illustrator declares entities in the file itself, and may use one in each element. Any elsewhere read as
        // empty.
        xml.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        xml.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        xml.setXMLResolver((id, address, base, namespace) -> InputStream.nullInputStream());
        xml.setProperty("jdk.xml.entityExpansionLimit", 2 * MOST_ELEMENTS);
        xml.setProperty("jdk.xml.entityReplacementLimit", 10 * MOST_ELEMENTS);
        xml.setProperty("jdk.xml.totalEntitySizeLimit", LARGEST);
        xml.setProperty("jdk.xml.maxGeneralEntitySizeLimit", LARGEST);
        xml.setProperty("jdk.xml.elementAttributeLimit", 10_000);
        xml.setProperty("jdk.xml.maxElementDepth", 1_000);
        xml.setProperty(XMLInputFactory.IS_COALESCING, true);
        return xml.createXMLEventReader(new ByteArrayInputStream(unpacked(stored)));
    }

    private static byte[] unpacked(byte[] stored) throws IOException {
        byte[] bytes = stored;
        if (stored.length > 1 && stored[0] == 0x1f && stored[1] == (byte) 0x8b) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(stored))) {
                bytes = in.readNBytes(LARGEST + 1);
            }
        }
        if (bytes.length > LARGEST) {
            throw new IOException(say("it is over the limit of {0} MB", LARGEST / Limits.MEGABYTE));
        }
        return bytes;
    }
}
