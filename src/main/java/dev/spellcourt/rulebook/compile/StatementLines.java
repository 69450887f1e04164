package dev.spellcourt.rulebook.compile;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.spellcourt.rulebook.drl.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Carries the line of each DRL statement into the bytecode. Drools prints its Java afresh, without layout or comments,
 * so the line travels in a Java label. It counts from the start of the rule or function, as 1, and so stays true
 * wherever cached classes are used again, and for all the rules that share a lambda.
 */
final class StatementLines {
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

    private static final Pattern MODIFY =
            Pattern.compile("\\bmodify\\s*+\\([^{};]*+\\{(?:" + Words.TEXT_OR_COMMENT + "|[^{}])*+}");
    private static final Pattern MODIFY_OR_SKIPPED = Pattern.compile(Words.TEXT_OR_COMMENT + "|" + MODIFY);
    /** A label, or the start of a method, where the last label ceases to apply. */
    private static final Pattern LABEL_OR_METHOD = Pattern.compile("\\s*+(?:line\\$(\\d{1,6})\\$\\d++:|public )");

    private StatementLines() {}

    /** Labels the statements of every consequence and function that was parsed from the DRL. */
    static void label(PackageDescr parsed, String drl) {
        parsed.getRules()
                .forEach(rule ->
                        rule.setConsequence(labelled(rule.getConsequence().toString(), rule, drl)));
        parsed.getFunctions().forEach(function -> function.setText(labelled(function.getText(), function, drl)));
    }

    private static String labelled(String body, BaseDescr owner, String drl) {
        String whole = drl.substring(owner.getStartCharacter(), owner.getEndCharacter());
        int linesAbove = StringUtils.countMatches(StringUtils.substringBeforeLast(whole, body), '\n');
        String block = "{" + body + "\n}";
        int[] lineStarts = IntStream.concat(
                        IntStream.of(0), LINE_BREAK.matcher(block).results().mapToInt(MatchResult::end))
                .toArray();
        ToIntFunction<Position> offsetOf = position -> lineStarts[position.line - 1] + position.column - 1;
        SortedMap<Integer, String> labels = new TreeMap<>(Comparator.reverseOrder());
        for (Statement statement : statements(block)) {
            Position begin = statement.getBegin().orElseThrow();
            int offset = offsetOf.applyAsInt(begin);
            String label = " line$" + (linesAbove + begin.line) + "$" + offset + ": ";
            boolean modify =
                    MODIFY.matcher(block).region(offset, block.length()).lookingAt();
            Node parent = statement.getParentNode().orElseThrow();
            if (parent instanceof NodeWithStatements) {
                // A declaration cannot take a label itself.
                labels.put(offset, label + "{} ");
            } else if (!modify && (parent instanceof IfStmt || parent instanceof NodeWithBody)) {
                labels.put(offset, label);
            }
            if (modify && parent instanceof BlockStmt) {
                // Drools puts the update that a modify implies at the end of its block.
                labels.putIfAbsent(offsetOf.applyAsInt(parent.getEnd().orElseThrow()), label + "{} ");
            }
        }
        StringBuilder labelled = new StringBuilder(block);
        labels.forEach(labelled::insert);
        return labelled.substring(1, labelled.length() - 1);
    }

    /** None if the block does not parse: it then stays as it is, for Drools to judge. */
    private static List<Statement> statements(String block) {
        ParseResult<BlockStmt> parsed =
                new JavaParser(new ParserConfiguration().setLanguageLevel(null)).parseBlock(asPlainJava(block));
        return parsed.isSuccessful()
                ? parsed.getResult()
                        .orElseThrow()
                        .findAll(Statement.class, found -> !found.isBlockStmt() && !found.isEmptyStmt())
                : List.of();
    }

    /** Puts a call of the same size in place of each {@code modify}. Drools' parser knows those, but no positions. */
    private static String asPlainJava(String block) {
        return MODIFY_OR_SKIPPED
                .matcher(block)
                .replaceAll(found -> found.group().startsWith("modify")
                        ? "m();" + found.group().substring(4).replaceAll("[^\\r\\n]", " ")
                        : "$0");
    }

    /** Replaces the line numbers of the generated Java with those in its labels. Other code is left with none. */
    static ClassFiles renumber(ClassFiles classes, Map<String, String> java) {
        Map<String, byte[]> renumbered = new HashMap<>(classes.byPath());
        renumbered.replaceAll((path, bytes) ->
                renumber(bytes, drlLines(java.getOrDefault(path.replace(".class", ".java"), ""))));
        return new ClassFiles(renumbered);
    }

    private static Map<Integer, Integer> drlLines(String java) {
        Map<Integer, Integer> byJavaLine = new HashMap<>();
        List<String> lines = java.lines().toList();
        String current = null;
        for (int i = 0; i < lines.size(); i++) {
            Matcher start = LABEL_OR_METHOD.matcher(lines.get(i));
            current = start.lookingAt() ? start.group(1) : current;
            if (current != null) {
                byJavaLine.put(i + 1, Integer.valueOf(current));
            }
        }
        return byJavaLine;
    }

    private static byte[] renumber(byte[] bytes, Map<Integer, Integer> drlLines) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor renumbering = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, type, signature, thrown)) {
                    @Override
                    public void visitLineNumber(int javaLine, Label start) {
                        Integer line = drlLines.get(javaLine);
                        if (line != null) {
                            super.visitLineNumber(line, start);
                        }
                    }
                };
            }
        };
        new ClassReader(bytes).accept(renumbering, 0);
        return writer.toByteArray();
    }
}
