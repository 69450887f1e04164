package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.Source;
import java.util.List;

/** The outline of one DRL file. */
public record DrlFile(
        Source source, List<String> imports, List<DrlType> types, List<DrlFunction> functions, List<DrlRule> rules) {}
