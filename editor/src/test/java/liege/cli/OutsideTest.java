package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import liege.Loopback;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Nothing in a module reaches a file outside it, or the network. What lies outside is magenta. */
class OutsideTest {
    private static final int MAGENTA = 0xffff00ff;
    private static final String SVG =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 9 9'>%s</svg>";
    private static final String SQUARE = "<rect id='r' width='9' height='9' %s/>";

    /** Every way that an SVG image has to name another file; {@code @} stands for where that is. */
    private static final List<String> DRAWINGS = List.of(
            SVG.formatted("<image width='9' height='9' href='@out.png'/>"),
            SVG.formatted("<image width='9' height='9' xlink:href='@out.svg'/>"),
            SVG.formatted("<use href='@out.svg#r'/>"),
            SVG.formatted(
                    SQUARE.formatted("fill='url(@out.svg#r)' mask='url(@out.svg#r)' clip-path='url(@out.svg#r)'")),
            SVG.formatted("<filter id='f'><feImage href='@out.png'/></filter>" + SQUARE.formatted("filter='url(#f)'")),
            SVG.formatted("<style>@import url(@out.css);</style>" + SQUARE.formatted("")),
            SVG.formatted(
                    "<style>@font-face {font-family: f; src: url(@out.ttf)}</style><text y='5' font-family='f'>a</text>"),
            SVG.formatted("<include xmlns='http://www.w3.org/2001/XInclude' href='@out.svg'/>"),
            "<?xml-stylesheet href='@out.css'?>" + SVG.formatted(SQUARE.formatted("")),
            "<!DOCTYPE svg SYSTEM '@out.dtd'>" + SVG.formatted(SQUARE.formatted("fill='&colour;'")),
            "<!DOCTYPE svg [<!ENTITY % p SYSTEM '@out.dtd'> %p;]>" + SVG.formatted(SQUARE.formatted("fill='&colour;'")),
            "<!DOCTYPE svg [<!ENTITY x SYSTEM '@out.svg'>]>" + SVG.formatted("&x;"));

    @TempDir
    Path folder;

    private Path module;

    @BeforeEach
    void putFilesBesideTheModule() throws IOException {
        module = HostileFile.module(folder.resolve("game"));
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, MAGENTA);
        ImageIO.write(image, "png", folder.resolve("out.png").toFile());
        Files.writeString(folder.resolve("out.svg"), SVG.formatted(SQUARE.formatted("fill='#f0f'")));
        Files.writeString(folder.resolve("out.css"), "rect {fill: #f0f}");
        Files.writeString(folder.resolve("out.dtd"), "<!ENTITY colour '#f0f'>");
    }

    private boolean showsMagenta(List<String> images) throws IOException {
        HostileFile.module(
                module,
                "maps/m.yaml",
                "size: [400, 20]\npictures:\n"
                        + HostileFile.times(
                                images.size(),
                                n -> "- {art: '%s', in: [%d, 0, 10, 10]}\n".formatted(images.get(n), 10 * n)));
        CommandRun call = CommandRun.of("render", module, "--out", folder.resolve("table.png"));
        assertThat(call.status()).as(call.err()).isZero();
        BufferedImage table = ImageIO.read(folder.resolve("table.png").toFile());
        return Arrays.stream(table.getRGB(0, 0, table.getWidth(), table.getHeight(), null, 0, table.getWidth()))
                .anyMatch(pixel -> pixel == MAGENTA);
    }

    @Test
    void theSameFilesInsideTheModuleShow() throws IOException {
        for (String name : List.of("out.png", "out.svg")) {
            Files.copy(folder.resolve(name), module.resolve(name));
            assertThat(showsMagenta(List.of(name))).isTrue();
        }
    }

    @Test
    void anSvgImageFetchesNothing() throws IOException {
        try (Loopback web = new Loopback()) {
            for (String place : List.of(web.address(), folder.toUri().toString(), "../")) {
                for (int n = 0; n < DRAWINGS.size(); n++) {
                    Files.writeString(
                            module.resolve(n + ".svg"), DRAWINGS.get(n).replace("@out", place + "out"));
                }
                assertThat(showsMagenta(IntStream.range(0, DRAWINGS.size())
                                .mapToObj(n -> n + ".svg")
                                .toList()))
                        .as(place)
                        .isFalse();
            }
            ((HttpURLConnection) URI.create(web.address() + "control").toURL().openConnection()).getResponseCode();
            assertThat(web.asked()).containsExactly("/control");
        }
    }

    @Test
    void aPathOrAnAddressOutsideIsAnError() throws IOException {
        try (Loopback web = new Loopback()) {
            for (Object path : List.of(
                    "../out.png",
                    "art/../../out.png",
                    "..\\out.png",
                    folder.resolve("out.png"),
                    folder.toUri() + "out.png",
                    web.address() + "out.png")) {
                HostileFile.module(module, "maps/m.yaml", "size: [9, 9]\nimage: '" + path + "'");
                assertThat(CommandRun.of("check", module).out()).contains("is outside the module");
            }
            assertThat(web.asked()).isEmpty();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkOutIsNeitherDrawnNorPacked() throws IOException {
        Files.createSymbolicLink(module.resolve("a.png"), folder.resolve("out.png"));
        Files.createSymbolicLink(module.resolve("art"), folder);
        assertThat(showsMagenta(List.of("a.png", "art/out.png"))).isFalse();
        assertThat(CommandRun.of("pack", module, "--out", folder.resolve("m.liege"))
                        .status())
                .isZero();
        assertThat(liege.yaml.ModuleFiles.open(folder.resolve("m.liege")).paths())
                .containsExactly("maps/m.yaml", "module.yaml");
    }
}
