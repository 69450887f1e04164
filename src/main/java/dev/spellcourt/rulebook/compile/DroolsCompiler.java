package dev.spellcourt.rulebook.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.spellcourt.rulebook.drl.DrlReader;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.codegen.common.GeneratedFile;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.io.memory.MemoryFileSystem;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.io.ByteArrayResource;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelLambdaExternalizationOption;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.memorycompiler.CompilationProblem;
import org.kie.memorycompiler.JavaCompiler;
import org.kie.memorycompiler.JavaCompilerSettings;

/** DRL to Drools' executable model to classes. It bypasses the KIE repository, which would keep every version. */
final class DroolsCompiler {
    static final String PACKAGE = "rules";
    static final String MODEL_CLASS = PACKAGE + ".Rules";

    private static final String JAVA_LEVEL = "17";
    private static final String PROPERTY_TABLES = PACKAGE + "/DomainClassesMetadata.java";
    private static final Pattern PROPERTY_TABLE =
            Pattern.compile("(?s)(public static final \\S+ \\S+) = .*?return (\\S+\\.class);");

    /** Drools would call such a function once, as it links the rule, where the guard allows no function. */
    private static final Pattern SOURCE_WITHOUT_VARIABLES = Pattern.compile("(?m)^( ++D\\.from\\()(?!var_|\\(\\) ->)");

    private DroolsCompiler() {}

    /** @throws Rejected if the DRL does not compile against the classes that the loader has */
    static ClassFiles compile(String drl, ClassLoader types) {
        try {
            Map<String, String> java = generateJava(drl, types);
            java.replaceAll((path, text) -> Operands.separated(
                    path,
                    SOURCE_WITHOUT_VARIABLES
                            .matcher(text)
                            .replaceAll("$1(org.drools.model.functions.Function0<Object>) () -> ")));
            return StatementLines.renumber(
                    FieldAccess.throughAccessors(compileJava(java, FieldAccess.withFields(types)), types), java);
        } catch (Rejected e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            // On some mistakes Drools crashes instead of reporting an error.
            throw new Rejected(requireNonNullElse(e.getMessage(), ""), "");
        } finally {
            DrlxParseUtil.clearAccessorCache();
        }
    }

    private static Map<String, String> generateJava(String drl, ClassLoader types) {
        Source source = new Source("", "package " + PACKAGE + ";\n" + drl);
        PackageDescr parsed = DrlReader.parseForCompiling(source);
        StatementLines.label(parsed, source.text());
        parsed.setPreferredPkgUUID("");
        for (RuleDescr rule : parsed.getRules()) {
            if (rule.hasAnnotation("phase")) {
                rule.addAttribute(new AttributeDescr(
                        "agenda-group",
                        rule.getAnnotation("phase").getSingleValueStripped().toString()));
            }
            rule.getAnnotations().clear();
        }
        KnowledgeBuilderConfigurationImpl configuration = KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(
                        types)
                .as(KnowledgeBuilderConfigurationImpl.KEY);
        configuration.setOption(ParallelRulesBuildThresholdOption.get(-1));
        configuration.setOption(ParallelLambdaExternalizationOption.DISABLED);
        ModelBuilderImpl<PackageSources> builder =
                new ModelBuilderImpl<>(PackageSources::dumpSources, configuration, null, false);
        builder.buildPackages(List.of(new CompositePackageDescr(new ByteArrayResource(new byte[0]), parsed)));
        if (builder.hasErrors()) {
            throw new Rejected(builder.getErrors().iterator().next().getMessage(), "");
        }
        List<GeneratedFile> files = new ArrayList<>();
        builder.getPackageSources().forEach(sources -> sources.collectGeneratedFiles(files));
        Map<String, String> java = new TreeMap<>();
        files.forEach(file -> java.put(file.relativePath().replace('\\', '/'), new String(file.contents(), UTF_8)));
        java.computeIfPresent(PROPERTY_TABLES, (path, tables) -> lookedUpWhenLoaded(tables));
        return java;
    }

    /** Drools numbers each type's fields into the compiled code. Without that, a file survives a new field elsewhere. */
    private static String lookedUpWhenLoaded(String tables) {
        return PROPERTY_TABLE
                .matcher(tables)
                .results()
                .map(table ->
                        "%s = new %s(%s);%n".formatted(table.group(1), PropertyTable.class.getName(), table.group(2)))
                .collect(joining("", "package " + PACKAGE + "; public class DomainClassesMetadata {\n", "}"));
    }

    /** @throws Rejected if it does not compile */
    static ClassFiles compileJava(Map<String, String> java, ClassLoader types) {
        MemoryFileSystem sources = new MemoryFileSystem();
        MemoryFileSystem output = new MemoryFileSystem();
        java.forEach((path, text) -> sources.write(path, text.getBytes(UTF_8)));
        JavaCompiler compiler = JavaCompiler.createEclipseCompiler(JAVA_LEVEL);
        compiler.setSourceFolder("");
        JavaCompilerSettings settings = compiler.createDefaultSettings();
        settings.setSourceVersion(JAVA_LEVEL);
        settings.setTargetVersion(JAVA_LEVEL);
        CompilationProblem[] errors = compiler.compile(
                        java.keySet().toArray(String[]::new), sources, output, types, settings)
                .getErrors();
        if (errors.length > 0) {
            // A mistake in a lambda also upsets the class that uses it; the lambda's own error is the one that helps.
            CompilationProblem first = Stream.of(errors)
                    .filter(error -> error.getFileName().contains("/Lambda"))
                    .findFirst()
                    .orElse(errors[0]);
            String code = java.getOrDefault(first.getFileName(), "")
                    .lines()
                    .skip(Math.max(first.getStartLine() - 1, 0))
                    .findFirst()
                    .orElse("");
            throw new Rejected(first.getMessage(), code);
        }
        Map<String, byte[]> classes = new HashMap<>();
        output.getMap().forEach((path, bytes) -> classes.put(path.asString(), bytes));
        return new ClassFiles(classes);
    }
}
