package liege.rules.emit;

import java.lang.reflect.Method;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import liege.model.Source;
import liege.rules.check.Code;
import liege.rules.check.Local;
import liege.rules.check.Routine;
import liege.rules.check.Step;
import liege.rules.run.JavaCall;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the bytecode of one routine's expressions. */
abstract class CodeWriter implements Opcodes {
    /** The operations that are written out and not called. */
    private static final Map<Method, List<Integer>> INSTRUCTIONS = Map.of(
            JavaCall.op("at").method(), List.of(IALOAD),
            JavaCall.op("row").method(), List.of(AALOAD),
            JavaCall.op("length").method(), List.of(ARRAYLENGTH),
            JavaCall.op("successor").method(), List.of(ICONST_1, IADD),
            JavaCall.op("marked").method(), List.of());

    final Assembler assembler;
    final Routine routine;
    final MethodVisitor out;
    final int entrySlot;
    private final int machineSlot;
    private final Map<Local, Integer> slots = new IdentityHashMap<>();
    private final NeverNone present;
    private int freeSlot;

    CodeWriter(Assembler assembler, Routine routine, MethodVisitor out) {
        this.assembler = assembler;
        this.routine = routine;
        this.out = out;
        present = new NeverNone(routine, assembler.wholeTables);
        routine.parameters.forEach(this::slot);
        entrySlot = assembler.resumable(routine) ? freshSlot() : -1;
        machineSlot = freshSlot();
    }

    abstract void steps(List<Step> steps);

    /** Calls a routine that can wait, leaving its result on the operand stack. */
    abstract void waitingCall(Code.Call call);

    final int freshSlot() {
        return freeSlot++;
    }

    private int slot(Local local) {
        return slots.computeIfAbsent(local, key -> freshSlot());
    }

    final void load(Local local) {
        out.visitVarInsn(local.type.isArray() ? ALOAD : ILOAD, slot(local));
    }

    final void store(Local local) {
        out.visitVarInsn(local.type.isArray() ? ASTORE : ISTORE, slot(local));
    }

    final void machine() {
        out.visitVarInsn(ALOAD, machineSlot);
    }

    final void number(int value) {
        if (value >= -1 && value <= 5) {
            out.visitInsn(ICONST_0 + value);
        } else if (value == (short) value) {
            out.visitIntInsn(SIPUSH, value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    final void line(Source at) {
        Label here = new Label();
        out.visitLabel(here);
        out.visitLineNumber(assembler.line(at), here);
    }

    /** Calls one of the language's own operations on what is on the operand stack. */
    final void op(String name) {
        call(JavaCall.op(name));
    }

    private void call(JavaCall target) {
        List<Integer> instructions = INSTRUCTIONS.get(target.method());
        if (instructions != null) {
            instructions.forEach(out::visitInsn);
            return;
        }
        if (target.takesMachine()) {
            machine();
        }
        invoke(out, target);
    }

    static void invoke(MethodVisitor out, JavaCall target) {
        Method method = target.method();
        out.visitMethodInsn(
                INVOKESTATIC,
                org.objectweb.asm.Type.getInternalName(method.getDeclaringClass()),
                method.getName(),
                org.objectweb.asm.Type.getMethodDescriptor(method),
                false);
    }

    final void plainCall(Code.Call call) {
        Routine callee = call.routine();
        call.arguments().forEach(this::value);
        line(call.at());
        if (callee.recursive) {
            op("tick");
            op("enter");
        }
        if (assembler.resumable(callee)) {
            number(-1);
        }
        machine();
        out.visitMethodInsn(INVOKESTATIC, assembler.owner, assembler.name(callee), assembler.descriptor(callee), false);
        if (callee.recursive) {
            op("leave");
        }
    }

    final void value(Code code) {
        if (code instanceof Code.Const constant) {
            if (constant.value() instanceof Integer whole) {
                number(whole);
            } else {
                assembler.load(out, constant.value());
            }
        } else if (code instanceof Code.Load load) {
            load(load.local());
        } else if (code instanceof Code.Invoke read
                && Code.isOp("at", read)
                && read.arguments().get(1) instanceof Code.Invoke check
                && Code.isOp("some", check)) {
            value(Code.op(
                    "atSome",
                    check.at(),
                    read.arguments().get(0),
                    check.arguments().get(0)));
        } else if (code instanceof Code.Invoke invoke) {
            invoke.arguments().forEach(this::value);
            if (!(Code.isOp("some", invoke) && present.holds(invoke.arguments().get(0)))) {
                line(invoke.at());
                call(invoke.target());
            }
        } else if (code instanceof Code.Call call) {
            if (call.routine().waits) {
                waitingCall(call);
            } else {
                plainCall(call);
            }
        } else if (code instanceof Code.Block written) {
            Code.Block block = BoundedLists.filling(written);
            steps(block.steps());
            value(block.result());
        } else if (code instanceof Code.Public open) {
            value(open.value());
        } else {
            Code.Branch branch =
                    code instanceof Code.Branch given ? given : new Code.Branch(code, Code.TRUE, Code.FALSE);
            either(branch.test(), () -> value(branch.yes()), () -> value(branch.no()));
        }
    }

    final void either(Code test, Runnable yes, Runnable no) {
        Label otherwise = new Label();
        Label end = new Label();
        jump(test, false, otherwise);
        yes.run();
        out.visitJumpInsn(GOTO, end);
        out.visitLabel(otherwise);
        no.run();
        out.visitLabel(end);
    }

    /** Jumps if the test comes out as given, and otherwise falls through. */
    final void jump(Code test, boolean when, Label target) {
        if (test instanceof Code.Const constant) {
            if (!constant.value().equals(0) == when) {
                out.visitJumpInsn(GOTO, target);
            }
        } else if (test instanceof Code.Compare compare) {
            value(compare.left());
            value(compare.right());
            // The JVM numbers each comparison next to its opposite, the odd one first.
            out.visitJumpInsn(when ? compare.test() : ((compare.test() + 1) ^ 1) - 1, target);
        } else if (test instanceof Code.Branch branch) {
            if (branch.yes().equals(Code.FALSE) && branch.no().equals(Code.TRUE)) {
                jump(branch.test(), !when, target);
            } else {
                either(branch.test(), () -> jump(branch.yes(), when, target), () -> jump(branch.no(), when, target));
            }
        } else if (test instanceof Code.Block block) {
            steps(block.steps());
            jump(block.result(), when, target);
        } else {
            value(test);
            out.visitJumpInsn(when ? IFNE : IFEQ, target);
        }
    }
}
