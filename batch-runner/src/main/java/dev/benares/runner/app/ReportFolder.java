package dev.benares.runner.app;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.files.Report;
import dev.benares.runner.database.file.Disk;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.springframework.util.FileSystemUtils;

/**
 * A folder that a report is written into. Files are made aside and then renamed into place, so none is ever half
 * written. A list of the files that were written there tells them from the user's, which are never touched.
 */
final class ReportFolder implements Report.Destination, AutoCloseable {
    private static final Pattern PAGE = Pattern.compile(
            "(runs|series)/\\d+(-\\d+)?\\.(html|txt)|(index-\\d+|sizes)\\.html|(runs|series|figures)/[\\w-]+\\.svg");

    private static final Pattern EVIDENCE = Pattern.compile("evidence/\\d+/\\w[\\w.-]*");

    /** A file lock keeps processes apart, but not threads. */
    private static final ReentrantLock IN_THIS_PROCESS = new ReentrantLock();

    private final Path folder;
    private final Path staging;
    private final Path manifest;
    private final FileChannel lock;
    private final Set<String> written = new LinkedHashSet<>();

    private final Set<Path> folders = new HashSet<>();

    ReportFolder(Path folder) throws IOException {
        this.folder = folder;
        Path own = Files.createDirectories(folder.resolve(".benares"));
        this.staging = own.resolve("staging");
        this.manifest = own.resolve("files");
        IN_THIS_PROCESS.lock();
        try {
            this.lock = FileChannel.open(own.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        } catch (IOException e) {
            IN_THIS_PROCESS.unlock();
            throw e;
        }
    }

    @Override
    public Writer create(String name) throws IOException {
        return Files.newBufferedWriter(stage(name));
    }

    OutputStream open(String name) throws IOException {
        return Files.newOutputStream(stage(name));
    }

    private Path stage(String name) throws IOException {
        Path file = staging.resolve(name);
        if (folders.add(requireNonNull(file.getParent()))) {
            Files.createDirectories(requireNonNull(file.getParent()));
        }
        written.add(name);
        return file;
    }

    /** Moves the files into place, in the order of their making, and removes the pages that they leave stale. */
    void publish() throws IOException {
        Set<String> ours = new LinkedHashSet<>(Files.exists(manifest) ? Files.readAllLines(manifest) : List.of());
        for (String name : written) {
            if (!ours.contains(name) && Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInputException(folder.resolve(name)
                        + " was not written by Benares, so it is left alone. Move it, or choose another folder.");
            }
        }
        ours.addAll(written);
        // Listed before they are moved, so that a kill in between leaves no file that looks like the user's.
        saveManifest(ours);
        for (String name : written) {
            if (folders.add(requireNonNull(folder.resolve(name).getParent()))) {
                Files.createDirectories(requireNonNull(folder.resolve(name).getParent()));
            }
            Disk.rename(staging.resolve(name), folder.resolve(name));
        }
        for (String name : List.copyOf(ours)) {
            if (!written.contains(name) && isOutdated(name)) {
                Files.deleteIfExists(folder.resolve(name));
                removeIfEmpty(requireNonNull(folder.resolve(name).getParent()));
                ours.remove(name);
            }
        }
        saveManifest(ours);
    }

    private static void removeIfEmpty(Path folder) throws IOException {
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && PathUtils.isEmptyDirectory(folder)) {
            Files.delete(folder);
        }
    }

    /** Evidence can be checked by itself, and may have been long in the writing, so only new evidence outdates it. */
    private boolean isOutdated(String name) {
        return name.startsWith(EvidenceFolder.FOLDER)
                ? written.contains(EvidenceFolder.PAGE)
                        && EVIDENCE.matcher(name).matches()
                : written.contains("index.html")
                        && (PAGE.matcher(name).matches()
                                || (written.contains("summary.csv") && name.matches("(boards|levels)\\.csv")));
    }

    List<String> written() {
        return List.copyOf(written);
    }

    private void saveManifest(Set<String> names) throws IOException {
        Disk.write(manifest, draft -> Files.write(draft, names));
    }

    @Override
    public void close() throws IOException {
        try (FileChannel unused = lock) {
            FileSystemUtils.deleteRecursively(staging);
        } finally {
            IN_THIS_PROCESS.unlock();
        }
    }
}
