package liege.vassal;

import static liege.vassal.Vmod.field;
import static liege.vassal.Vmod.palette;
import static liege.vassal.Vmod.slot;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import liege.picture.PictureLinks;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkedImagesTest {
    private static final String SVG =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink' %s</svg>";

    @TempDir
    Path folder;

    private static Vmod showing(String image) {
        return new Vmod(field(""), palette(slot("Guard").replace("Guard.png", image)));
    }

    @Test
    void theFilesThatAnSvgLinksToAreKeptAndItsLinksFollowTheirNewNames() throws IOException {
        Vmod.Imported game = showing("Guard.svg")
                .with(
                        "images/Guard.svg",
                        SVG.formatted("width='50' height='50'><use x:href='Parts/Big%20Kit.svg#gun'/>"))
                .with(
                        "images/Parts/Big Kit.svg",
                        SVG.formatted("><style>@import 'Ink.css';</style><image id='gun' href='../Gun_1.png'/>"))
                .with("images/Parts/Ink.css", "g{fill:red}")
                .image("Gun_1.png", 9, 9)
                .image("Spare.png", 9, 9)
                .into(folder);
        assertThat(game.text("art/guard.svg")).contains("big-kit.svg#gun");
        assertThat(PictureLinks.of(ModuleFiles.open(game.folder()), List.of("art/guard.svg")))
                .containsExactly("art/big-kit.svg", "art/gun-1.png", "art/ink.css");
    }

    @Test
    void aPhotographLosesTheTurnThatVassalDoesNotGiveIt() throws IOException {
        byte[] jpeg = Vmod.picture("jpg", 50, 20, Color.RED);
        ByteBuffer noted = ByteBuffer.allocate(jpeg.length + 14).put(jpeg, 0, 2).putInt(0xffe1000c);
        noted.put("Exif\0\0MM\0*".getBytes(StandardCharsets.US_ASCII)).put(jpeg, 2, jpeg.length - 2);
        Vmod.Imported game =
                showing("Guard.jpg").with("images/Guard.jpg", noted.array()).into(folder);
        assertThat(Files.readAllBytes(game.folder().resolve("art/guard.jpg"))).isEqualTo(jpeg);
    }
}
