package liege.rules.emit;

import static liege.text.ProblemWords.say;

import java.lang.invoke.MethodHandles.Lookup;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import liege.model.Source;
import liege.rules.check.Checker;
import liege.rules.check.Code;
import liege.rules.check.CodeWalk;
import liege.rules.check.Local;
import liege.rules.check.Routine;
import liege.rules.check.Step;
import liege.rules.run.CompiledCode;
import liege.rules.run.JavaCall;
import liege.rules.run.Machine;
import liege.rules.run.Program;
import liege.rules.run.RuleUsage;
import liege.rules.run.WaitPoint;
import liege.rules.type.RuleFault;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Verb;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Turns checked routines into one hidden JVM class, which goes when its program does. */
public final class Assembler implements Opcodes {
    /** The source file that the generated class claims, by which its frames are known. */
    private static final int MOST_LINES = 0xffff;

    /** One switch has no more, so that its method stays small enough for the JIT. */
    private static final int MOST_CASES = 300;

    /** So many constant arrays have a field each, and the rest share a list. */
    private static final int MOST_FIELDS = 2_000;

    private static final String MACHINE = org.objectweb.asm.Type.getDescriptor(Machine.class);

    final List<Source> sources = new ArrayList<>();
    final List<List<Local>> keptAt = new ArrayList<>();
    final List<Verb> verbs = new ArrayList<>();
    final Map<String, Integer> entries = new HashMap<>();
    final InliningPlan inlining = new InliningPlan();

    /** Whether a constant list is free of None. */
    final Map<int[], Boolean> wholeTables = new IdentityHashMap<>();

    final String owner;
    final String state;

    private final Lookup lookup;
    private final List<WaitPoint> waits = new ArrayList<>();
    private final Map<Source, Integer> lines = new HashMap<>();
    private final Map<Routine, String> names = new IdentityHashMap<>();
    private final NavigableMap<Integer, Routine> resumers = new TreeMap<>();
    private final NavigableMap<Integer, Routine> bodies = new TreeMap<>();
    private final NavigableMap<Integer, Routine> conditions = new TreeMap<>();
    private final Map<Step.Option, Integer> optionNumbers = new IdentityHashMap<>();
    private final Map<Routine, Step.Option> lifters = new IdentityHashMap<>();
    private final Map<Routine, Integer> starts = new IdentityHashMap<>();
    private final Map<Object, Integer> tableNumbers = new HashMap<>();
    private final List<Object> tables = new ArrayList<>();

    public Assembler(Lookup lookup) {
        this.lookup = lookup;
        state = org.objectweb.asm.Type.getInternalName(lookup.lookupClass());
        owner = state + "$Rules";
    }

    public Program assemble(List<Routine> routines, Map<String, Routine> named, Checker checked, RuleUsage usage) {
        CompiledCode code = write(routines, named);
        return new Program(
                code, sources, waits, verbs, entries, checked.storage, checked.texts, checked.hasGame, usage);
    }

    private CompiledCode write(List<Routine> routines, Map<String, Routine> named) {
        named.forEach((name, routine) -> {
            starts.put(routine, wait(routine, name + "()", routine.parameters));
            entries.put(name, starts.get(routine));
        });
        routines.forEach(this::number);
        ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        out.visit(V17, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, owner, null, "java/lang/Object", new String[] {
            org.objectweb.asm.Type.getInternalName(CompiledCode.class)
        });
        out.visitSource(RuleFault.FILE, null);
        for (Routine routine : routines) {
            try {
                new StepWriter(
                                this,
                                routine,
                                out.visitMethod(ACC_STATIC, name(routine), descriptor(routine), null, null))
                        .write();
            } catch (LimitExceededException e) {
                throw tooLong(routine);
            }
        }
        dispatcher(out, "resume", 0, resumers);
        dispatcher(out, "perform", 0, bodies);
        dispatcher(out, "permits", 0, conditions);
        initialisers(out);
        try {
            Class<?> generated = lookup.defineHiddenClassWithClassData(out.toByteArray(), List.copyOf(tables), true)
                    .lookupClass();
            return (CompiledCode) generated.getConstructor().newInstance();
        } catch (MethodTooLargeException e) {
            throw routines.stream()
                    .filter(routine -> name(routine).equals(e.getMethodName()))
                    .map(Assembler::tooLong)
                    .findFirst()
                    .orElseGet(Assembler::tooLarge);
        } catch (ClassTooLargeException e) {
            throw tooLarge();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the compiled rules could not be loaded", e);
        }
    }

    private static RuleMistake tooLong(Routine routine) {
        return new RuleMistake(routine.at, say("{0}() is too long; split it into several functions", routine.name));
    }

    private static RuleMistake tooLarge() {
        return new RuleMistake(Source.of("module.yaml"), say("the rules are too large to compile"));
    }

    private void number(Routine routine) {
        names.put(routine, routine.name.replaceAll("\\W", "_") + "$" + names.size());
        if (routine.entry == Routine.Entry.FORKED) {
            starts.put(routine, wait(routine, "together at " + routine.at, routine.locals(routine.needs)));
        }
        for (Step.Option option : CodeWalk.find(routine.body, Step.Option.class)) {
            int number = verb(option.verb());
            optionNumbers.put(option, number);
            CodeWalk.routines(option).forEach(part -> {
                (part == option.lifted() ? bodies : conditions).put(number, part);
                lifters.put(part, option);
            });
        }
    }

    int verb(Verb verb) {
        verbs.add(verb);
        return verbs.size() - 1;
    }

    int number(Step.Option option) {
        return Objects.requireNonNull(optionNumbers.get(option));
    }

    Step.Option lifter(Routine routine) {
        return Objects.requireNonNull(lifters.get(routine));
    }

    /** The wait by which the machine starts a routine, or -1. */
    int start(Routine routine) {
        return starts.getOrDefault(routine, -1);
    }

    int wait(Routine routine, String where, List<Local> kept) {
        String types =
                routine.parameters.stream().map(local -> local.type.spelt()).collect(Collectors.joining(", "));
        waits.add(new WaitPoint(
                routine.name + "(" + types + "): " + where,
                kept.stream()
                        .map(local -> new WaitPoint.Kept(local.key, local.type))
                        .toList()));
        keptAt.add(kept);
        resumers.put(waits.size() - 1, routine);
        return waits.size() - 1;
    }

    int line(Source at) {
        if (sources.size() == MOST_LINES) {
            throw tooLarge();
        }
        // Very long rules make do without columns.
        return lines.computeIfAbsent(
                sources.size() < MOST_LINES / 2 ? at : new Source(at.file(), at.line(), 1),
                source -> sources.add(source) ? sources.size() : 0);
    }

    /** Loads a constant array. */
    void load(MethodVisitor code, Object array) {
        int number = tableNumbers.computeIfAbsent(
                array instanceof int[] numbers ? IntBuffer.wrap(numbers) : array,
                added -> tables.add(array) ? tables.size() - 1 : 0);
        String descriptor = array.getClass().descriptorString();
        if (number < MOST_FIELDS) {
            code.visitFieldInsn(GETSTATIC, owner, "table" + number, descriptor);
        } else {
            code.visitFieldInsn(GETSTATIC, owner, "tables", "Ljava/util/List;");
            code.visitLdcInsn(number);
            code.visitMethodInsn(INVOKEINTERFACE, "java/util/List", "get", "(I)Ljava/lang/Object;", true);
            code.visitTypeInsn(CHECKCAST, descriptor);
        }
    }

    String name(Routine routine) {
        return Objects.requireNonNull(names.get(routine));
    }

    /** Whether a routine takes, after its parameters, the wait to go on from, or -1 to start. */
    boolean resumable(Routine routine) {
        return routine.waits || starts.containsKey(routine);
    }

    static String descriptor(Type type) {
        return type == Type.Basic.VOID ? "V" : type.isArray() ? "[I" : "I";
    }

    String descriptor(Routine routine) {
        String parameters =
                routine.parameters.stream().map(local -> descriptor(local.type)).collect(Collectors.joining());
        return "(" + parameters + (resumable(routine) ? "I" : "") + "L" + state + ";)" + descriptor(routine.result);
    }

    /** A method of {@link CompiledCode}: a switch on its first argument that calls one routine. */
    private void dispatcher(ClassWriter out, String name, int part, NavigableMap<Integer, Routine> all) {
        Integer cut = all.keySet().stream().skip(MOST_CASES).findFirst().orElse(null);
        Map<Integer, Routine> targets = cut == null ? all : all.headMap(cut);
        boolean resumes = name.equals("resume");
        boolean answers = name.equals("permits");
        String descriptor = "(I" + MACHINE + (answers ? ")Z" : ")V");
        MethodVisitor code = out.visitMethod(ACC_PUBLIC, part == 0 ? name : name + part, descriptor, null, null);
        Map<Routine, Label> labels = new LinkedHashMap<>();
        Label none = new Label();
        code.visitVarInsn(ILOAD, 1);
        code.visitLookupSwitchInsn(
                none,
                targets.keySet().stream().mapToInt(key -> key).toArray(),
                targets.values().stream()
                        .map(routine -> labels.computeIfAbsent(routine, key -> new Label()))
                        .toArray(Label[]::new));
        labels.forEach((routine, label) -> {
            code.visitLabel(label);
            routine.parameters.forEach(local -> code.visitInsn(local.type.isArray() ? ACONST_NULL : ICONST_0));
            if (resumes) {
                code.visitVarInsn(ILOAD, 1);
            } else if (resumable(routine)) {
                code.visitInsn(ICONST_M1);
            }
            code.visitVarInsn(ALOAD, 2);
            code.visitTypeInsn(CHECKCAST, state);
            code.visitMethodInsn(INVOKESTATIC, owner, name(routine), descriptor(routine), false);
            if (resumes && routine.result != Type.Basic.VOID) {
                code.visitVarInsn(ALOAD, 2);
                CodeWriter.invoke(code, JavaCall.op(Code.sized("give", routine.result)));
            }
            code.visitInsn(answers ? IRETURN : RETURN);
        });
        code.visitLabel(none);
        if (cut == null) {
            code.visitInsn(ICONST_1);
        } else {
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(ILOAD, 1);
            code.visitVarInsn(ALOAD, 2);
            code.visitMethodInsn(INVOKEVIRTUAL, owner, name + (part + 1), descriptor, false);
        }
        code.visitInsn(answers ? IRETURN : RETURN);
        code.visitMaxs(0, 0);
        if (cut != null) {
            dispatcher(out, name, part + 1, all.tailMap(cut, true));
        }
    }

    /** The tables are static finals, so that the JIT knows their addresses and lengths. */
    private void initialisers(ClassWriter out) {
        MethodVisitor constructor = out.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);

        String handles = "java/lang/invoke/MethodHandles";
        MethodVisitor code = out.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        out.visitField(ACC_STATIC | ACC_FINAL, "tables", "Ljava/util/List;", null, null);
        code.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()L" + handles + "$Lookup;", false);
        code.visitLdcInsn("_");
        code.visitLdcInsn(org.objectweb.asm.Type.getType(List.class));
        code.visitMethodInsn(
                INVOKESTATIC,
                handles,
                "classData",
                "(L" + handles + "$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;",
                false);
        code.visitTypeInsn(CHECKCAST, "java/util/List");
        code.visitFieldInsn(PUTSTATIC, owner, "tables", "Ljava/util/List;");
        for (int i = 0; i < Math.min(tables.size(), MOST_FIELDS); i++) {
            org.objectweb.asm.Type type =
                    org.objectweb.asm.Type.getType(tables.get(i).getClass());
            out.visitField(ACC_STATIC | ACC_FINAL, "table" + i, type.getDescriptor(), null, null);
            code.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()L" + handles + "$Lookup;", false);
            code.visitLdcInsn("_");
            code.visitLdcInsn(type);
            code.visitLdcInsn(i);
            code.visitMethodInsn(
                    INVOKESTATIC,
                    handles,
                    "classDataAt",
                    "(L" + handles + "$Lookup;Ljava/lang/String;Ljava/lang/Class;I)Ljava/lang/Object;",
                    false);
            code.visitTypeInsn(CHECKCAST, type.getInternalName());
            code.visitFieldInsn(PUTSTATIC, owner, "table" + i, type.getDescriptor());
        }
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }
}
