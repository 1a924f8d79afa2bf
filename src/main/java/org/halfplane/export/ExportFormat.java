package org.halfplane.export;

import java.nio.charset.StandardCharsets;
import org.halfplane.export.code.JavaClassLimits;
import org.halfplane.export.code.Language;
import org.halfplane.export.code.SourceListing;
import org.halfplane.export.onnx.OnnxExport;
import org.halfplane.export.pmml.PmmlExport;
import org.halfplane.export.workbook.WorkbookExport;
import org.halfplane.io.FileExtension;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;

/** The formats that a model is exported in. None holds a data row or a path. */
public enum ExportFormat {
    PYTHON("Python", "py"),
    R("R", "R"),
    C("C and C++", "h"),
    JAVA("Java", "java"),
    XLSX("Excel workbook", "xlsx"),
    ONNX("ONNX", "onnx"),
    PMML("PMML", "pmml");

    private final String title;
    private final String extension;

    ExportFormat(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    public String title() {
        return title;
    }

    /** The file name's extension, without the dot. */
    public String extension() {
        return extension;
    }

    /** Turns words into a file name, without an extension, that is also a valid identifier in the format. */
    public String stem(String words) {
        return this == JAVA ? JavaClassLimits.className(words) : SourceListing.identifier(words);
    }

    public boolean isText() {
        return this != XLSX && this != ONNX;
    }

    /** Only for a format that {@link #isText}. {@code stem}, the file's name, names a Java class or C functions. */
    public String text(Model model, String stem) {
        Formula formula = model.formula();
        return switch (this) {
            case PYTHON -> new SourceListing(formula, Language.PYTHON).text(stem);
            case R -> new SourceListing(formula, Language.R).text(stem);
            case C -> new SourceListing(formula, Language.C).text(stem);
            case JAVA -> new SourceListing(formula, Language.JAVA).text(stem);
            case PMML -> PmmlExport.of(formula);
            case XLSX, ONNX -> throw new IllegalStateException(this + " is not text");
        };
    }

    /** Throws {@code BadInput} if the format cannot express the model. */
    public void write(Model model, OutputFile file) {
        String stem = FileExtension.stem(file.path().getFileName().toString());
        file.write(out -> {
            switch (this) {
                case XLSX -> WorkbookExport.write(model.formula(), out);
                case ONNX -> OnnxExport.of(model.formula()).writeTo(out);
                default -> out.write(text(model, stem).getBytes(StandardCharsets.UTF_8));
            }
        });
    }
}
