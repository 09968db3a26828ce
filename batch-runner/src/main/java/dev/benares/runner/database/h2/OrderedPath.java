package dev.benares.runner.database.h2;

import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import org.h2.engine.Constants;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/** The file system through which H2 reaches a database, so that a power cut can do no more harm than a kill. */
public final class OrderedPath extends FilePathWrapper {
    private static final String SCHEME = "ordered";

    static {
        FilePath.register(new OrderedPath());
        ExitHook.disarm();
    }

    /** H2's name for a file that is reached this way. */
    static String nameOf(String path) {
        return SCHEME + ":" + path;
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        Path path = Path.of(getBase().toString());
        Optional<StoreHeader.Commit> last =
                mode.equals("r") || path.toFile().length() == 0 ? Optional.empty() : StoreHeader.lastCommitOf(path);
        FileChannel channel = super.open(mode);
        if (path.toString().endsWith(Constants.SUFFIX_MV_STORE_TEMP_FILE)) {
            // A compaction's new file, which counts for nothing until it is moved.
            Disk.imitate(Path.of(path.toString().replaceFirst("\\.\\w+$", "")), path);
            return channel;
        }
        return mode.equals("r") ? channel : new OrderedChannel(channel, path, last.orElse(null));
    }

    /** The last step of a compaction. */
    @Override
    public void moveTo(FilePath newName, boolean atomicReplace) {
        try {
            DatabaseFile.unchecked(Path.of(newName.unwrap().toString()))
                    .adopt(Path.of(getBase().toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
