package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.editor.document.Document;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.NewIds;
import liege.editor.document.OpenFile;
import liege.editor.map.edit.AddSpace;
import liege.editor.map.edit.AddTerrain;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.map.edit.Connect;
import liege.editor.map.edit.DeleteSpaces;
import liege.editor.map.edit.Disconnect;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.pieces.AddKind;
import liege.editor.pieces.ChangeKinds;
import liege.editor.pieces.DeleteKinds;
import liege.editor.session.Selection;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.model.Terrain;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random work in the editor, on files saved in all the ways that people save them. */
class EditsPropertyTest {
    private static final List<String> NAMES = List.of("no", "1808", "Alcántara", "a, b: c", "Łódź", "#1", "<html>x");

    @Property(tries = 60, seed = "1809")
    void everyEditReadsBackAsItsPreviewAndUndoRestoresEveryByte(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        ModuleFiles original = resaved(
                ModuleFiles.open(pick(List.of(ModuleCopies.STRATEGO, ModuleCopies.TOWNS, ModuleCopies.HEXES), random)),
                random);
        Document document = new Document(original, ModuleReader.read(original));
        for (int i = 0; i < 10; i++) {
            if (i > 0 && random.nextInt(4) == 0 && document.history().undoName().isPresent()) {
                document.undo();
            }
            Edit edit = edit(document.module(), random);
            document.perform(edit, null);
            List<String> promised = facts(document.module());
            ModuleCopies.reread(document);
            assertThat(facts(document.module())).as(edit.name()).containsExactlyInAnyOrderElementsOf(promised);
        }
        for (OpenFile file : document.draft().unsaved()) {
            assertThat(file.text().lines().filter(line -> line.strip().startsWith("#")))
                    .containsExactlyElementsOf(file.savedText()
                            .lines()
                            .filter(line -> line.strip().startsWith("#"))
                            .toList());
        }
        Map<String, ByteBuffer> edited = bytes(document.draft().files());
        int steps = 0;
        for (; document.history().undoName().isPresent(); steps++) {
            document.undo();
        }
        assertThat(bytes(document.draft().files())).isEqualTo(bytes(original));
        for (; steps > 0; steps--) {
            document.redo();
        }
        assertThat(bytes(document.draft().files())).isEqualTo(edited);
    }

    private static Edit edit(Module module, Random random) {
        GameMap map = module.maps().get(0);
        KindSet set = KindSet.all(module).findFirst().orElseThrow();
        String name = pick(NAMES, random);
        Space one = pick(map.spaces(), random);
        Space other = pick(map.spaces(), random);
        List<Space> some = Stream.of(one, other).distinct().toList();
        Optional<Connection> joined = new Selection.Link(one.id(), other.id(), "").connectionOn(map);
        Edit add = new AddSpace(
                map, NewIds.from(name, "s", NewIds.places(module)), name, new Point(random.nextInt(700), 9));
        Kind kind = pick(set.kinds(), random);
        return switch (random.nextInt(12)) {
            case 0 -> ChangeSpaces.terrain(map, some, pick(map.terrain(), random));
            case 1 -> ChangeSpaces.fortress(map, some, random.nextBoolean());
            case 2 -> new MoveSpaces(map, some, random.nextInt(40), 0.5);
            case 3 -> new ChangeSpaces("rename", map, some, KeyChange.of("name", name));
            case 4 -> map.spaces().size() > 2 ? new DeleteSpaces(map, some) : add;
            case 5 ->
                some.size() == 2 && joined.isEmpty()
                        ? new Connect(
                                map,
                                one.id(),
                                other.id(),
                                pick(map.connectionKinds(), random).id())
                        : add;
            case 6 -> map.connections().isEmpty() ? add : new Disconnect(map, pick(map.connections(), random));
            case 7 ->
                new AddTerrain(
                        map, NewIds.from(name, "t", map.terrain().stream().map(Terrain::id)), name);
            case 8 ->
                AddKind.of(
                        module,
                        set,
                        NewIds.from(name, "k", module.kinds().stream().map(Kind::id)),
                        name);
            case 9 -> new ChangeKinds("count", set, List.of(kind.id()), KeyChange.of("count", random.nextInt(9)));
            case 10 -> set.kinds().size() > 1 ? new DeleteKinds(set, List.of(kind)) : add;
            default -> add;
        };
    }

    private static List<String> facts(Module module) {
        GameMap map = module.maps().get(0);
        return Stream.of(
                        map.spaces().stream()
                                .map(each -> Arrays.asList(
                                        each.id(), each.name(), each.at(), each.terrain(), each.fortress() != null)),
                        map.connections().stream()
                                .map(each -> List.of(new TreeSet<>(List.of(each.from(), each.to())), each.kind())),
                        map.terrain().stream().map(each -> List.of(each.id(), each.name(), each.color())),
                        module.kinds().stream().map(each -> List.of(each.id(), each.name(), each.count())))
                .flatMap(facts -> facts.map(Object::toString))
                .toList();
    }

    private static ModuleFiles resaved(ModuleFiles files, Random random) throws IOException {
        Map<String, byte[]> resaved = new HashMap<>();
        for (String path : files.paths().stream().filter(DraftFiles::isText).toList()) {
            String text = TextFile.decode(files.read(path)).text().replace("\n", pick(List.of("\n", "\r\n"), random));
            Charset charset = Charset.forName(pick(List.of("UTF-8", "UTF-16LE", "windows-1252"), random));
            String mark = charset.newEncoder().canEncode('\ufeff') && random.nextBoolean() ? "\ufeff" : "";
            resaved.put(path, (mark + (random.nextBoolean() ? text : text.stripTrailing())).getBytes(charset));
        }
        return files.with(resaved);
    }

    private static Map<String, ByteBuffer> bytes(ModuleFiles files) throws IOException {
        Map<String, ByteBuffer> bytes = new HashMap<>();
        for (String path : files.paths()) {
            bytes.put(path, ByteBuffer.wrap(files.read(path)));
        }
        return bytes;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
