package dev.benares.runner.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.report.html.Edition;
import dev.benares.report.html.EvidencePage;
import dev.benares.report.html.SeriesEvidence;
import dev.benares.runner.app.merge.Conflicts;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Runs;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;

/** The folder of a report by which a referee checks its terms without Benares. */
public final class EvidenceFolder {
    static final String FOLDER = "evidence/";
    static final String PAGE = FOLDER + "index.html";

    private static final List<String> CHECKERS =
            List.of("CheckEvidence.java", "CheckCertificate.java", "CheckProof.java");
    private static final long WORTH_SAYING = 10_000_000;

    /** What a disk sets aside for the smallest file. */
    private static final int BLOCK = 4096;

    /** A gzipped line of a proof took 15 to 35 bytes on 3 to 6 pegs, and grows with the pegs. */
    private static final int BYTES_A_LINE_AND_PEG = 7;

    private final Evidence evidence;
    private final EvidencePage page;

    /** Verifies the runs that it takes terms from, and refuses if one fails, if two disagree, or if there are none. */
    public EvidenceFolder(Services services, List<Run> runs) {
        this.evidence = new Evidence(services);
        this.page = EvidencePage.of(runs, new Edition(services.clock().instant(), Edition.Kind.FULL));
        Conflicts.among(runs.stream().filter(run -> run.damage() == null).toList()).stream()
                .findFirst()
                .ifPresent(conflict -> {
                    throw new MismatchException(conflict + " Until then, no evidence is written for both.");
                });
        if (page.series().isEmpty()) {
            throw new BadInputException(
                    "None of these runs has a term to give evidence for. Choose finished runs of a whole tower or of rings, or leave out --evidence.");
        }
        for (Checkup checkup : Checkup.of(services, new Runs.Found(page.terms(), List.of()), () -> false)) {
            if (!checkup.isOk()) {
                services.suspects().add(checkup.id());
                throw new MismatchException("Run " + checkup.id() + " is damaged, so no report was written: "
                        + checkup.found().problems().get(0).message() + " Mend it with 'benares verify " + checkup.id()
                        + " --repair'.");
            }
        }
    }

    /** Says how large it will be, if that is worth saying, and refuses if it cannot fit. */
    public void announce(Path report, Consumer<String> notices) {
        long bytes = page.terms().stream().mapToLong(this::bytesOf).sum();
        long free = Disk.freeSpace(report.toAbsolutePath());
        String size = "The evidence will take about " + Figures.bytes(BigInteger.valueOf(bytes));
        if (bytes > free - Location.RESERVE) {
            throw new BadInputException(size + ", and the disk of " + report + " has "
                    + Figures.bytes(BigInteger.valueOf(Math.max(0, free - Location.RESERVE)))
                    + " to spare. Nothing was written. Choose another --out, or leave out the largest sizes.");
        } else if (bytes > WORTH_SAYING) {
            notices.accept(size + ".");
        }
    }

    private long bytesOf(Run run) {
        long proof = run.effort().search().checked()
                * BYTES_A_LINE_AND_PEG
                * run.plan().puzzle().pegs();
        return Math.max(BLOCK, evidence.certificate(run).length())
                + (run.isProvedShortest() ? Math.max(BLOCK, proof) : 0);
    }

    void writeTo(ReportFolder files) throws IOException {
        List<String> bFiles = new ArrayList<>();
        for (SeriesEvidence series : page.series()) {
            for (Run run : series.terms().values()) {
                write(files, series.certificateOf(run), evidence.certificate(run));
                if (run.isProvedShortest()) {
                    writeProof(files, series.proofOf(run), run);
                }
            }
            for (Map.Entry<String, String> bFile : series.bFiles().entrySet()) {
                write(files, bFile.getKey(), bFile.getValue());
                bFiles.add(bFile.getKey() + " " + series.puzzle());
            }
        }
        for (String checker : CHECKERS) {
            write(files, "checker/" + checker, resource(checker));
        }
        write(files, "check.sh", resource("check.sh").replace("@B_FILES@", String.join("\n", bFiles)));
        write(files, "index.html", page.html());
    }

    /** Writing a proof holds it to its record, and so is one more check. */
    private void writeProof(ReportFolder files, String name, Run run) throws IOException {
        try (OutputStream out = new GZIPOutputStream(files.open(FOLDER + name), 1 << 16)) {
            evidence.writeProof(run, out);
        } catch (MismatchException e) {
            throw new MismatchException(
                    "The proof that the search gives now is not the one that is recorded for " + run.label()
                            + ", so no report was written. 'benares verify " + run.id()
                            + " --proof FILE' notes that, and --repair then proves it again.",
                    e);
        }
    }

    private static void write(ReportFolder files, String name, String text) throws IOException {
        try (Writer out = files.create(FOLDER + name)) {
            out.write(text);
        }
    }

    private static String resource(String name) throws IOException {
        return IOUtils.resourceToString("/evidence/" + name, UTF_8);
    }
}
