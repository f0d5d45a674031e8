package liege.vassal;

import static liege.vassal.Vmod.field;
import static liege.vassal.Vmod.palette;
import static liege.vassal.Vmod.prototypes;
import static liege.vassal.Vmod.slot;
import static liege.vassal.Vmod.tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.awt.Color;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import liege.model.Trait;
import liege.vassal.Vmod.Imported;
import liege.yaml.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What cannot be imported is refused with its cause and leaves nothing behind. What is only odd is reported. */
class BadModulesTest {
    @TempDir
    Path folder;

    private static Vmod sound() {
        return new Vmod(field(""), palette(slot("Guard"))).image("Guard.png", 50, 50);
    }

    private static byte[] built(String text) {
        return new Vmod().with("buildFile.xml", text).zipped();
    }

    static Stream<Arguments> refusals() {
        byte[] whole = sound().zipped();
        Vmod other = new Vmod();
        other.entries.clear();
        Map<String, List<String>> swelling = new HashMap<>();
        Map<String, List<String>> doubling = new HashMap<>();
        for (int i = 0; i < 30; i++) {
            swelling.put(
                    "p" + i,
                    Stream.concat(
                                    Stream.of("prototype;p" + (i + 1) + ";a=" + "$a$".repeat(9)),
                                    Collections.nCopies(50, "mark;$a$").stream())
                            .toList());
            doubling.put("p" + i, Collections.nCopies(2, "prototype;p" + (i + 1)));
        }
        String laughs =
                "<!DOCTYPE m [<!ENTITY a 'ha'><!ENTITY b '&a;&a;&a;&a;'>]><VASSAL.build.GameModule name='&b;'/>";
        String outside =
                "<!DOCTYPE m [<!ENTITY a SYSTEM 'trial.vmod'>]><VASSAL.build.GameModule>&a;</VASSAL.build.GameModule>";
        byte[] zeros = new byte[17 * Limits.MEGABYTE];
        byte[] half = new byte[9 * Limits.MEGABYTE];
        return Stream.of(
                arguments("not a VASSAL module, which is a zip", new byte[0]),
                arguments("not a VASSAL module, which is a zip", "some notes".getBytes(StandardCharsets.UTF_8)),
                arguments(
                        "it holds no buildFile",
                        other.with("notes.txt", "hello").zipped()),
                arguments("it is a saved game", Vmod.save(new byte[1])),
                arguments(
                        "it is an extension",
                        sound().with("extensiondata", "<data/>").zipped()),
                arguments("describes something else", built("<project/>")),
                arguments("buildFile.xml is damaged at line 2", built("<VASSAL.build.GameModule>\n<a></b>")),
                arguments("cut short", Arrays.copyOf(whole, whole.length / 2)),
                arguments("cut short", Arrays.copyOf(whole, whole.length - 8)),
                arguments(
                        "leads out of the module: ../escaped.txt",
                        sound().with("../escaped.txt", "x").zipped()),
                arguments(
                        "leads out of the module",
                        sound().with("images\\..\\..\\escaped.png", "x").zipped()),
                arguments(
                        "leads out of the module",
                        sound().with("/escaped.txt", "x").zipped()),
                arguments(
                        "leads out of the module",
                        sound().with("C:/escaped.txt", "x").zipped()),
                arguments("XML entities", built(laughs)),
                arguments("XML entities", built(outside)),
                arguments("XML entities", sound().with("moduledata", laughs).zipped()),
                arguments(
                        "unpacks to 17 MB",
                        sound().with("images/vast.png", zeros).zipped()),
                arguments(
                        "unpacks to 18 MB",
                        sound().with("a", half).with("b", half).zipped()),
                arguments("more than it claims", claiming(100, built(Vmod.build(" ".repeat(100_000))))),
                arguments(
                        "set-ups unpack to far more",
                        new Vmod(Vmod.setup("Vast"))
                                .with("Vast.vsav", Vmod.save(zeros))
                                .zipped()),
                arguments("nested too deeply", built(Vmod.build("<a>".repeat(100_000) + "</a>".repeat(100_000)))),
                arguments("is too long", built(Vmod.build("x".repeat(9 * Limits.MEGABYTE)))),
                arguments("too many", built(Vmod.build("<a/>".repeat(400_000)))),
                arguments(
                        "parameters expand to too much text",
                        new Vmod(
                                        prototypes(swelling),
                                        palette(slot("Guard", "prototype;p0;a=x")
                                                .repeat(5)))
                                .zipped()),
                arguments(
                        "more than 3000 traits",
                        new Vmod(tag("PieceSlot", "", "+/null/" + "clone\t".repeat(4000) + "/")).zipped()),
                arguments(
                        "a list of more than", new Vmod(palette(slot("Guard", "emb2" + ";".repeat(600_000)))).zipped()),
                arguments(
                        "prototypes expand to too many traits",
                        new Vmod(prototypes(doubling), palette(slot("Guard", "prototype;p0"))).zipped()));
    }

    /** Alters the size that a zip's list gives for its only entry. */
    private static byte[] claiming(int size, byte[] zip) {
        int listed = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        return ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(listed + 24, size)
                .array();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("refusals")
    void aBadFileIsRefusedAndLeavesNothing(String cause, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("trial.vmod"), bytes);
        assertThatThrownBy(() -> VassalImport.convert(file, folder.resolve("new/out"), share -> {}))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("trial.vmod")
                .hasMessageContaining(cause);
        assertThat(folder.toFile().list()).containsExactly("trial.vmod");
    }

    @Test
    void aFolderThatHoldsAnythingIsLeftAloneAndAnEmptyOneIsUsed() throws IOException {
        Path file = Files.write(folder.resolve("trial.vmod"), sound().zipped());
        Path mine = Files.createDirectory(folder.resolve("mine"));
        Path notes = Files.writeString(mine.resolve("module.yaml"), "mine");
        for (Path taken : List.of(mine, notes)) {
            assertThatThrownBy(() -> VassalImport.convert(file, taken, share -> {}))
                    .hasMessageContaining("exists already");
        }
        assertThat(mine.toFile().list()).containsExactly("module.yaml");
        assertThat(notes).hasContent("mine");
        Files.delete(notes);
        VassalImport.convert(file, mine, share -> {});
        assertThat(notes).content().contains("title: Trial");
        assertThat(mine.toFile().list()).noneMatch(name -> name.startsWith("."));
    }

    @Test
    void cancellingAtAnyPointLeavesNothing() throws IOException {
        Path file = Files.write(folder.resolve("trial.vmod"), sound().zipped());
        for (double last : new double[] {0, 0.5, 0.8, 1}) {
            assertThatThrownBy(() -> VassalImport.convert(file, folder.resolve("new/out"), share -> {
                        if (share >= last) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(folder.toFile().list()).containsExactly("trial.vmod");
        }
    }

    @Test
    void aMissingOrUnreadableImageIsAWarningAndAPlaceholder() throws IOException {
        byte[] png = Vmod.picture("png", 50, 50, Color.RED);
        byte[] garbled = png.clone();
        garbled[png.length - 24] ^= 1;
        Imported game = new Vmod(
                        field("").replace("width='600' height='400'", "image='../../board.png'"),
                        palette(slot("Absent"), slot("Text"), slot("Empty"), slot("Cut"), slot("Garbled")))
                .with("images/Text.png", "not a picture")
                .with("images/Empty.png", "")
                .with("images/Cut.png", Arrays.copyOf(png, png.length / 2))
                .with("images/Garbled.png", garbled)
                .into(folder);
        assertThat(game.skipped("image").places().values())
                .containsExactly(
                        List.of("../../board.png", "Absent.png"),
                        List.of("Text.png", "Empty.png", "Cut.png", "Garbled.png"));
        assertThat(game.module().kinds())
                .hasSize(5)
                .allMatch(kind -> String.valueOf(kind.faces().get(0).layout()).startsWith("placeholder"));
        assertThat(game.text("maps/main.yaml")).contains("board.png is missing");
        assertThat(game.folder().resolve("art")).doesNotExist();
    }

    @Test
    void oddComponentsAreReportedAndTheRestIsImported() throws IOException {
        Imported game = new Vmod(
                        prototypes(
                                Map.of("A", List.of("prototype;B", "clone;Copy;67,130"), "B", List.of("prototype;A"))),
                        field(tag(
                                "ZonedGrid",
                                "",
                                tag("Zone", "name='Line' path='1,1;2,2'"),
                                tag("HexGrid", "dx='0' dy='NaN'"))),
                        field(tag("SquareGrid", "dx='1' dy='1'")),
                        Vmod.setup("Broken"),
                        palette(
                                slot("Guard", "prototype;A", "prototype;Absent"),
                                tag("PieceSlot", "entryName='Odd'", "nonsense")))
                .with("Broken.vsav", Vmod.save("!VCSKxyz".getBytes(StandardCharsets.UTF_8)))
                .into(folder);
        assertThat(game.trait("guard").commands())
                .extracting(Trait.Command::name)
                .containsExactly("Copy");
        assertThat(game.skipped("trait prototype").why()).contains("contains itself", "the module lacks");
        assertThat(game.skipped("grid").count()).isEqualTo(2);
        assertThat(game.skipped("zone").where()).endsWith("Line");
        assertThat(game.skipped("set-up").why()).isEqualTo("it is damaged");
        assertThat(game.skipped("piece, in part").where()).endsWith("Odd");
    }
}
