package liege.cli;

import static liege.cli.HostileFile.MANIFEST;
import static liege.cli.HostileFile.MEGABYTE;
import static liege.cli.HostileFile.bulky;
import static liege.cli.HostileFile.check;
import static liege.cli.HostileFile.many;
import static liege.cli.HostileFile.module;
import static liege.cli.HostileFile.quick;
import static liege.cli.HostileFile.times;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Module folders and spreadsheets past each limit, and those that multiply sizes which are each within theirs. */
final class HostileModules {
    private static final String MAP = "maps/m.yaml";
    private static final String GRID = "grid: {columns: 200, rows: 200, naming: a1}\n";
    private static final String PAWN = "pieces: {pawn: {count: 10000}}\n";

    private HostileModules() {}

    static List<HostileFile> all() {
        return Stream.of(text(), counts(), products(), tables(), drawings(), sheets())
                .flatMap(List::stream)
                .toList();
    }

    private static String blank(int bytes) {
        return (" ".repeat(63) + "\n").repeat(bytes / 64);
    }

    private static List<HostileFile> text() {
        return List.of(
                quick("one large file", "limit of 4 MB", in -> check(in, MAP, blank(5 * MEGABYTE))),
                quick(
                        "many large files",
                        "16 MB of YAML",
                        in -> check(many(in, 5, "maps/m#.yaml", blank(4 * MEGABYTE)))),
                bulky("many files", "20000 files", in -> check(many(in, 20_001, "art/#.png", ""))),
                quick("long line", "100000 characters", in -> check(in, MAP, "name: " + "a".repeat(3 * MEGABYTE))),
                bulky(
                        "text of many lines",
                        "No problems",
                        in -> check(in, MAP, "name: \"" + ("a".repeat(99_000) + "\n ").repeat(40) + "\"")),
                bulky(
                        "stacked accents",
                        "No problems",
                        in -> check(in, MAP, "name: |\n" + (" a" + "\u0301\u0316".repeat(49_000) + "\n").repeat(20))),
                quick("nesting", "limit of 50", in -> check(in, MAP, "name: " + "[".repeat(90_000))),
                quick(
                        "aliases",
                        "500000 values",
                        in -> check(
                                in,
                                MAP,
                                "a0: &a0 [x, x]\n"
                                        + times(40, n -> "a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(n + 1, n)))),
                quick(
                        "merge keys",
                        "500000 values",
                        in -> check(
                                in,
                                MAP,
                                "a0: &a0 {x: y}\n"
                                        + times(40, n -> "a%d: &a%1$d {<<: [*a%d, *a%2$d]}\n".formatted(n + 1, n)))),
                bulky(
                        "values in many files",
                        "1000000 values",
                        in -> check(many(in, 8, "text/l#.yaml", times(120_000, n -> "k" + n + ": v\n")))),
                bulky(
                        "a mistake on every line",
                        "20000 problems",
                        in -> check(many(
                                in,
                                4,
                                "pieces/p#.yaml",
                                "pieces:\n" + times(60_000, n -> " p" + n + ": {nmae: x}\n")))),
                bulky(
                        "long misspelt names",
                        "no space",
                        in -> check(
                                in,
                                MAP,
                                "spaces:\n" + times(5_000, " " + "s".repeat(70) + "#: {at: [#, 0]}\n")
                                        + "connections:\n"
                                        + times(5_000, "- {between: [" + "t".repeat(70) + "#, x]}\n"))),
                bulky("misnamed folders", "No problems", in -> {
                    for (int n = 0; n < 19_000; n++) {
                        Files.createFile(
                                Files.createDirectory(in.resolve("f" + n)).resolve("a.yaml"));
                    }
                    return check(in);
                }));
    }

    private static List<HostileFile> counts() {
        return List.of(
                quick("grid cells", "40000 spaces", in -> check(in, MAP, "grid: {columns: 999, rows: 999}")),
                quick("grid columns", "999", in -> check(in, MAP, "grid: {columns: 2000000000, rows: 1}")),
                quick(
                        "copies of a piece",
                        "10000",
                        in -> check(in, "pieces/p.yaml", "pieces: {pawn: {count: 2000000000}}")),
                quick(
                        "pieces",
                        "100000 pieces",
                        in -> check(many(in, 50, "pieces/p#.yaml", "pieces: {p#: {count: 10000}}"))),
                quick("seats", "31", in -> check(in, "module.yaml", MANIFEST.replace("red, ", times(5_000, "s#, ")))),
                quick(
                        "options",
                        "200",
                        in -> check(in, "module.yaml", MANIFEST + "options:\n" + times(5_000, " o#: boolean\n"))),
                quick(
                        "attributes",
                        "200",
                        in -> check(
                                in,
                                "module.yaml",
                                MANIFEST + "attributes:\n spaces:\n" + times(5_000, "  a#: boolean\n"))),
                quick(
                        "faces",
                        "100",
                        in -> check(in, "pieces/p.yaml", "pieces:\n pawn:\n  faces:\n" + times(5_000, "   f#: {}\n"))),
                quick(
                        "track steps",
                        "10000",
                        in -> check(in, MAP, "tracks: {t: {area: [0, 0, 9, 9], min: -1000000, max: 1000000}}")),
                quick(
                        "layout elements",
                        "1000",
                        in -> check(
                                in,
                                "layouts/l.yaml",
                                "size: [9, 9]\nelements:\n" + "- {rect: [0, 0, 9, 9]}\n".repeat(1_001))),
                quick("scenario chain", "50", in -> {
                    for (int n = 0; n < 200; n++) {
                        module(in, "scenarios/s" + n + ".yaml", n == 0 ? "name: First" : "extends: s" + (n - 1));
                    }
                    return check(in);
                }),
                quick(
                        "scenario ring",
                        "in a circle",
                        in -> check(in, "scenarios/a.yaml", "extends: b", "scenarios/b.yaml", "extends: a")),
                quick("add-on chain", "8 add-ons", in -> addOns(in, 12, false, "")),
                quick("add-on ring", "each other", in -> addOns(in, 3, true, "")),
                quick(
                        "commands that call each other",
                        "no step",
                        in -> check(
                                in,
                                "pieces/p.yaml",
                                PAWN,
                                "table/t.yaml",
                                "traits: {t: {pieces: pawn, commands: {a: {do: [command a, command a]}}}}")));
    }

    private static List<HostileFile> products() {
        String attributes = times(200, "  a#: {type: 0..9, default: 1}\n");
        return List.of(
                bulky(
                        "many grids",
                        "40000 spaces",
                        in -> check(many(in, 2_000, "maps/m#.yaml", "grid: {columns: 199, rows: 199, prefix: m#-}"))),
                bulky(
                        "grids with all cells omitted",
                        "limit",
                        in -> check(many(
                                in,
                                2_000,
                                "maps/m#.yaml",
                                "grid: {columns: 26, rows: 999, naming: a1, prefix: m#-, omit: [m#-a1..m#-z999]}"))),
                bulky(
                        "ranges",
                        "2000000 entries",
                        in -> check(in, MAP, GRID + "regions:\n" + times(5_000, " r#: {spaces: [a1..z200]}\n"))),
                bulky(
                        "cells times attributes",
                        "No problems",
                        in -> check(in, "module.yaml", MANIFEST + "attributes:\n spaces:\n" + attributes, MAP, GRID)),
                bulky(
                        "kinds times attributes",
                        "limit",
                        in -> check(
                                in,
                                "module.yaml",
                                MANIFEST + "attributes:\n pieces:\n" + attributes,
                                "pieces/p.yaml",
                                "pieces:\n" + times(90_000, " p#: {a1: 2}\n"))),
                bulky(
                        "faces times attributes",
                        "No problems",
                        in -> check(
                                in,
                                "module.yaml",
                                MANIFEST + "attributes:\n pieces:\n" + attributes,
                                "pieces/p.yaml",
                                "pieces:\n p: &p {faces: {" + times(100, "f#: {}, ") + "}}\n"
                                        + times(2_000, " p#: *p\n"))),
                bulky(
                        "cells times scenarios",
                        "limit",
                        in -> check(
                                many(in, 5_000, "scenarios/s#.yaml", "packs: {turns: {limit: #}}"),
                                MAP,
                                GRID,
                                "module.yaml",
                                MANIFEST + "packs: {turns: {}}\n")),
                bulky(
                        "cells times plain scenarios",
                        "No problems",
                        in -> check(many(in, 5_000, "scenarios/s#.yaml", "name: S#"), MAP, GRID)),
                bulky(
                        "set-ups times scenarios",
                        "2000000 entries",
                        in -> check(
                                many(in, 5_000, "scenarios/s#.yaml", "extends: main"),
                                MAP,
                                GRID,
                                "pieces/p.yaml",
                                PAWN,
                                "scenarios/main.yaml",
                                "setup: {a1..z200: {piece: pawn}}")));
    }

    private static List<HostileFile> tables() {
        return List.of(
                bulky(
                        "tracks times seats",
                        "No problems",
                        in -> check(
                                in,
                                "module.yaml",
                                MANIFEST.replace("red, ", times(30, "s#, ")),
                                MAP,
                                "tracks:\n"
                                        + times(
                                                20_000,
                                                " t#: {area: [0, 0, 9, 9], min: 1, max: 10000, per-seat: true}\n"))),
                bulky(
                        "decks times seats",
                        "No problems",
                        in -> check(
                                many(in, 19_000, "decks/d#.yaml", "cards: {c#: {}}"),
                                "module.yaml",
                                MANIFEST.replace("red, ", times(30, "s#, ")))),
                bulky(
                        "connections of one space",
                        "No problems",
                        in -> check(
                                in,
                                MAP,
                                "spaces:\n hub: {at: [0, 0]}\n" + times(39_000, " s#: {at: [#, 9]}\n")
                                        + "connections:\n" + times(39_000, "- {between: [hub, s#]}\n"))),
                bulky(
                        "traits times kinds",
                        "limit",
                        in -> check(
                                in,
                                "pieces/p.yaml",
                                "pieces:\n" + times(50_000, " p#: {}\n"),
                                "table/t.yaml",
                                "traits:\n" + times(20_000, " t#: {rosters: p, states: {s#: {max: 1}}}\n"))),
                bulky(
                        "pages times kinds",
                        "limit",
                        in -> check(
                                in,
                                "pieces/p.yaml",
                                "pieces:\n" + times(50_000, " p#: {}\n"),
                                "table/t.yaml",
                                "palette:\n" + times(20_000, " t#: {rosters: p}\n"))),
                bulky("add-ons of large files", "MB of YAML", in -> addOns(in, 9, false, blank(MEGABYTE * 15 / 4))));
    }

    /** These are within the limits, and must be drawn in good time. */
    private static List<HostileFile> drawings() {
        String unassigned = times(3_000, n -> Character.toString(0x50000 + n));
        return List.of(
                bulky(
                        "drawing a vast map",
                        "",
                        in -> drawn(
                                in,
                                MAP,
                                "size: [1000000, 1000000]\nspaces: {a: {at: [0, 0], size: 1000000}, b: {at: [1000000, 1000000]}}\nconnections: [{between: [a, b]}]")),
                bulky("drawing a thin map", "", in -> drawn(in, MAP, "size: [1000000, 1]")),
                bulky(
                        "drawing spaces on one spot",
                        "",
                        in -> drawn(in, MAP, "spaces:\n" + times(1_999, " s#: {at: [9, 9]}\n"))),
                bulky(
                        "drawing long tracks",
                        "",
                        in -> drawn(
                                in,
                                MAP,
                                "tracks:\n" + times(2_000, " t#: {area: [0, 0, 900, 90], min: 1, max: 10000}\n"))),
                bulky(
                        "drawing a long name",
                        "",
                        in -> drawn(
                                in,
                                MAP,
                                "spaces:\n a:\n  at: [9, 9]\n  name: |\n"
                                        + ("   " + "word ".repeat(19_000) + "\n").repeat(30))),
                bulky(
                        "drawing unknown letters",
                        "",
                        in -> drawn(
                                in, MAP, "spaces:\n" + times(50, " s#: {at: [#00, 9], name: " + unassigned + "}\n"))),
                bulky(
                        "drawing a tall stack",
                        "",
                        in -> drawn(
                                in,
                                MAP,
                                "spaces: {a: {at: [9, 9]}}",
                                "pieces/p.yaml",
                                PAWN,
                                "scenarios/s.yaml",
                                "setup: {a: {piece: pawn, count: 10000}}")));
    }

    private static List<Object> drawn(Path folder, String... files) throws IOException {
        return List.of("render", module(folder, files), "--out", folder.resolve("out.png"));
    }

    private static List<HostileFile> sheets() {
        return List.of(
                bulky("large spreadsheet", "limit of 32 MB", in -> sheet(in, blank(33 * MEGABYTE))),
                bulky("spreadsheet of empty rows", "limit", in -> sheet(in, "id,name\n" + "\n".repeat(31 * MEGABYTE))),
                bulky("spreadsheet of short rows", "limit", in -> sheet(in, "id,name\n" + times(2_500_000, "s#,x\n"))),
                bulky("spreadsheet of one row", "limit", in -> sheet(in, "id,name\n" + "a,".repeat(15 * MEGABYTE))),
                bulky(
                        "long record of decisions",
                        "limit",
                        in -> List.of(
                                "perft",
                                module(in.resolve("m")),
                                "--depth",
                                1,
                                "--after",
                                Files.writeString(in.resolve("a.txt"), "\n".repeat(200 * MEGABYTE)))));
    }

    private static List<Object> sheet(Path folder, String text) throws IOException {
        Path file = Files.writeString(folder.resolve("in.csv"), text);
        return List.of("import", "csv", file, "--into", module(folder.resolve("m")), "--as", "spaces", "--id", "m");
    }

    private static List<Object> addOns(Path folder, int count, boolean ring, String bulk) throws IOException {
        for (int n = 0; n < count; n++) {
            String base = n + 1 < count || ring ? "base: {id: m" + (n + 1) % count + "}\n" : "";
            Path layer =
                    module(folder.resolve("m" + n), "module.yaml", MANIFEST.replace("id: test", "id: m" + n) + base);
            many(layer, bulk.isEmpty() ? 0 : 4, "maps/m#.yaml", bulk);
        }
        return List.of("check", folder.resolve("m0"));
    }
}
