package liege.cli;

import static liege.cli.HostileFile.bulky;
import static liege.cli.HostileFile.check;
import static liege.cli.HostileFile.quick;
import static liege.cli.HostileFile.times;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Rules that would take without end to check, to compile or to run. */
final class HostileRules {
    private static final String WAIT = "    choose 'red' '?':\n        option go: pass\n";

    private HostileRules() {}

    static List<HostileFile> all() {
        return Stream.of(compiling(), bulk(), running()).flatMap(List::stream).toList();
    }

    private static List<HostileFile> compiling() {
        return List.of(
                quick("brackets", "never closed", in -> game(in, "", "x = " + "(".repeat(50_000))),
                quick("long sum", "too deeply nested", in -> game(in, "", "x = 1" + " + 1".repeat(20_000))),
                quick("long chain of dots", "too deeply nested", in -> game(in, "", "x = seats" + ".a".repeat(40_000))),
                quick(
                        "long chain of elif",
                        "too deeply nested",
                        in -> game(in, "", "x = roll(6)\nif x == 0: pass\n" + times(10_000, "elif x == #: pass\n"))),
                quick("parameters", "100", in -> game(in, "def f(" + times(300, "a#, ") + "z):\n    pass\n", "pass")),
                quick("variables", "1000", in -> game(in, times(2_000, "var v#: int\n"), "pass")),
                quick(
                        "chain of calls",
                        "too deeply",
                        in -> game(
                                in,
                                times(5_000, n -> "def f%d():\n    return f%d()\n".formatted(n, n + 1))
                                        + "def f5000():\n    return 1\n",
                                "f0()")),
                quick("ever deeper types", "too deeply", in -> game(in, "def f(x):\n    f([x])\n", "f(1)")),
                bulky(
                        "constants that double",
                        "too deeply",
                        in -> game(
                                in,
                                "C0 = [1, 1]\n" + times(60, n -> "C%d = C%d + C%2$d\n".formatted(n + 1, n)),
                                "x = C60")),
                bulky(
                        "lists that double",
                        "100000 items",
                        in -> game(
                                in,
                                "C0 = [1, 1]\n" + times(50, n -> "C%d = [C%d, C%2$d]\n".formatted(n + 1, n)),
                                "x = C50")),
                bulky(
                        "texts that double",
                        "too long",
                        in -> game(
                                in,
                                "C0 = 'a b'\n" + times(50, n -> "C%d = '{C%d}{C%2$d}'\n".formatted(n + 1, n)),
                                "log C50")),
                bulky(
                        "one function for many types",
                        "too large",
                        in -> game(
                                in,
                                times(
                                                12,
                                                n ->
                                                        "def f%d(a, b, c, d, e, f, g, h):\n    f%d(b, c, d, e, f, g, h, 1)\n    f%2$d(b, c, d, e, f, g, h, True)\n    f%2$d(b, c, d, e, f, g, h, seats)\n"
                                                                        .formatted(n, n + 1)
                                                                + "    x = 1\n".repeat(500))
                                        + "def f12(a, b, c, d, e, f, g, h):\n    pass\n",
                                "f0(1, 1, 1, 1, 1, 1, 1, 1)")));
    }

    private static List<HostileFile> bulk() {
        return List.of(
                bulky("long function", "too long", in -> game(in, "", "x = roll(6)\n" + "x = x + 1\n".repeat(60_000))),
                bulky(
                        "locals times waits",
                        "too long",
                        in -> game(
                                in,
                                "",
                                times(10_000, "v# = roll(6)\n")
                                        + "choose 'red' '?':\n    option go: pass\n".repeat(10_000)
                                        + times(10_000, "log '{v#}'\n"))),
                bulky(
                        "locals times branches",
                        "too long",
                        in -> game(in, "", times(20_000, "v# = roll(6)\n") + times(20_000, "if v# == 1: v0 = 2\n"))),
                bulky(
                        "loops in loops",
                        "never ends",
                        in -> game(
                                in,
                                "",
                                times(40, n -> " ".repeat(n) + "for i" + n + " in seats:\n") + " ".repeat(40)
                                        + "if roll(6) == 7:\n" + " ".repeat(41) + "choose 'red' '?':\n" + " ".repeat(42)
                                        + "option go: pass\n")),
                bulky(
                        "many functions",
                        "too many functions",
                        in -> game(in, times(30_000, "def f#():\n    pass\n"), times(5_000, "f#()\n"))),
                bulky(
                        "many misspelt names",
                        "100 mistakes",
                        in -> game(in, times(15_000, "def function#():\n    pass\n"), times(15_000, "funtcion#()\n"))),
                bulky(
                        "many words",
                        "2 MB of rules",
                        in -> check(HostileFile.many(
                                in,
                                4,
                                "rules/r#.rules",
                                "C# = [" + ("1,".repeat(1_000) + "\n").repeat(2_000) + "]\n"))));
    }

    private static List<HostileFile> running() {
        return List.of(
                quick("endless loop", "never ends", in -> game(in, "", "while True: pass")),
                quick("endless log", "never ends", in -> game(in, "", "while True: log 'again'")),
                quick(
                        "endless sorting",
                        "never ends",
                        in -> game(in, "", "xs = [roll(1000) for n in range(90000)]\nwhile True: ys = sorted(xs)")),
                quick("recursion", "200 deep", in -> game(in, "def f(n) -> int:\n    return f(n + 1)\n", "f(0)")),
                quick("long list", "too long", in -> game(in, "", "x = range(2000000000)")),
                quick(
                        "many options",
                        "too many options",
                        in -> game(
                                in, "", "choose 'red' '?':\n    for n in range(9000000):\n        option go(n): pass")),
                bulky(
                        "cells times variables",
                        "too much memory",
                        in -> check(
                                in,
                                "maps/m.yaml",
                                "grid: {columns: 200, rows: 200}",
                                "rules/game.rules",
                                times(990, "var space.v#: int\n") + "def game():\n" + WAIT)),
                bulky(
                        "pieces times variables",
                        "too much memory",
                        in -> check(
                                HostileFile.many(in, 10, "pieces/p#.yaml", "pieces: {p#: {count: 9999}}"),
                                "rules/game.rules",
                                times(990, "var piece.v#: int\n") + "def game():\n" + WAIT)));
    }

    private static List<Object> game(Path folder, String before, String body) throws IOException {
        return check(folder, "rules/game.rules", before + "def game():\n" + body.indent(4) + WAIT);
    }
}
