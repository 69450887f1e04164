package dev.spellcourt.rulebook.compile;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import java.util.List;

/**
 * Gives each operand of {@code ||} and {@code &&} in a condition a method of its own. The guard makes such a method false when it
 * meets a missing value, so that value decides only its own comparison.
 */
final class Operands {
    private Operands() {}

    /** Takes the Java that Drools has generated for one class. */
    static String separated(String path, String java) {
        // In a plain chain of &&, one false operand decides the whole anyway.
        if (!path.contains("/LambdaPredicate")
                || !(java.contains("||") || (java.contains("&&") && java.contains("!(")))) {
            return java;
        }
        CompilationUnit unit = new JavaParser(new ParserConfiguration().setLanguageLevel(null))
                .parse(java)
                .getResult()
                .orElseThrow();
        TypeDeclaration<?> predicate = unit.getType(0);
        MethodDeclaration test = predicate.getMethodsByName("test").get(0);
        for (BinaryExpr logic : test.findAll(BinaryExpr.class, Operands::isLogic)) {
            for (Expression operand : List.of(logic.getLeft(), logic.getRight())) {
                if (operand.findFirst(BinaryExpr.class, Operands::isLogic).isEmpty()) {
                    MethodDeclaration part = test.clone()
                            .setName("test" + predicate.getMembers().size())
                            .setAnnotations(new NodeList<>());
                    predicate.addMember(part.setBody(new BlockStmt().addStatement(new ReturnStmt(operand.clone()))));
                    operand.replace(new MethodCallExpr(
                            part.getNameAsString(),
                            test.getParameters().stream()
                                    .map(Parameter::getNameAsExpression)
                                    .toArray(Expression[]::new)));
                }
            }
        }
        return unit.toString();
    }

    private static boolean isLogic(BinaryExpr expression) {
        return expression.getOperator() == BinaryExpr.Operator.OR
                || expression.getOperator() == BinaryExpr.Operator.AND;
    }
}
