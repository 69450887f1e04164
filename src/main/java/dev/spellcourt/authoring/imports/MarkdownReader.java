package dev.spellcourt.authoring.imports;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads the tables of a Markdown page. Each is named after the heading above it. */
final class MarkdownReader {
    private static final Pattern RULE_UNDER_A_HEADER =
            Pattern.compile("(?m)^(?=[^|\\n]*+\\|)(?=[^-\\n]*+-)[-|:> \\t]++$");
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern COMMENT = Pattern.compile("%%.*?(?:%%|$)|<!--.*?(?:-->|$)");
    private static final Pattern WIKI_LINK = Pattern.compile("\\[\\[(?:[^\\[\\]|]{0,300}+\\|)?([^\\[\\]|]{1,300}+)]]");
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();

    private MarkdownReader() {}

    static boolean reads(Source source) {
        return RULE_UNDER_A_HEADER.matcher(source.text()).find();
    }

    static List<NamedTable> read(Source source) {
        List<String> lines = source.text().lines().toList();
        if (lines.size() > CellTable.MAX_ROWS
                || StringUtils.countMatches(source.text(), '|') > CellTable.MAX_FILLED_CELLS / 2) {
            throw CellTable.tooLarge(source);
        }
        List<NamedTable> tables = new ArrayList<>();
        PARSER.parse(source.text()).accept(new AbstractVisitor() {
            private String heading = "";

            @Override
            public void visit(Heading found) {
                heading = textOf(found);
            }

            @Override
            public void visit(CustomBlock block) {
                tables.add(new NamedTable(
                        heading,
                        () -> new CellTable(
                                source,
                                children(block)
                                        .flatMap(MarkdownReader::children)
                                        .map(row -> row(row, source, lines))
                                        .toList(),
                                CellTable.Layout.COLUMNS,
                                comments(block, source, lines))));
            }
        });
        return tables;
    }

    private static List<Fault> comments(Node table, Source source, List<String> lines) {
        return table.getSourceSpans().stream()
                .map(SourceSpan::getLineIndex)
                .filter(line -> COMMENT.matcher(lines.get(line)).find())
                .limit(1)
                .map(line -> source.at(line + 1)
                        .fault(
                                "Comments are left out, since players would read them.",
                                "To keep them for the GM, put them in a column \"secret\"."))
                .toList();
    }

    /** Markdown drops the cells of a row that its header has no room for. */
    private static CellTable.Row row(Node row, Source source, List<String> lines) {
        int line = row.getSourceSpans().get(0).getLineIndex();
        List<String> cells = children(row)
                .map(MarkdownReader::textOf)
                .map(cell -> StringUtils.normalizeSpace(
                        WIKI_LINK.matcher(COMMENT.matcher(cell).replaceAll("")).replaceAll("$1")))
                .toList();
        if (BAR.split(StringUtils.strip(lines.get(line), "> \t")
                                .replaceFirst("^\\|", "")
                                .replaceFirst("[| ]++$", ""))
                        .length
                > cells.size()) {
            throw source.at(line + 1)
                    .broken("This row has more cells than its header.", "Write \\| for a bar inside a cell.");
        }
        return new CellTable.Row(line + 1, cells);
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    /** Without emphasis and tags, and with only the labels of links. */
    static String textOf(Node node) {
        StringBuilder text = new StringBuilder();
        for (Deque<Node> left = new ArrayDeque<>(List.of(node)); !left.isEmpty(); ) {
            Node next = left.pop();
            text.append(
                    next instanceof org.commonmark.node.Text words
                            ? words.getLiteral()
                            : next instanceof org.commonmark.node.Code code
                                    ? code.getLiteral()
                                    : next instanceof HtmlInline tag
                                            ? (tag.getLiteral()
                                                            .matches(
                                                                    "(?i)</?(?:[a-z]{1,2}|span|strong|small|sup|sub)\\b.*")
                                                    ? " "
                                                    : tag.getLiteral())
                                            : next instanceof Block
                                                            || next instanceof SoftLineBreak
                                                            || next instanceof HardLineBreak
                                                    ? " "
                                                    : "");
            for (Node child = next.getLastChild(); child != null; child = child.getPrevious()) {
                left.push(child);
            }
        }
        return StringUtils.normalizeSpace(text.toString());
    }
}
