package fogline.cli;

import fogline.api.option.FlowException;
import fogline.engine.sizing.Usage;
import fogline.engine.yaml.Excerpts;
import fogline.planner.size.LoadFile;
import fogline.planner.size.SizeTable;
import fogline.planner.size.SizedPool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

final class SizeCommand implements Command {
    @Override
    public Usage usage() {
        return new Usage(
                "size",
                List.of("LOAD"),
                "Works out how many workers each pool may have on a server, and why.",
                List.of(FlowArguments.SET, Arguments.JSON),
                """
                LOAD is a YAML file with a server, and what one worker and one task of each pool use:

                  server: {cores: 8, memory: 64GiB, iops: 3000}
                  pools:
                    reports: {cores: 1, memory: 512MiB, iops: 50, compute: 40ms, io_wait: 10ms,
                              service_wait: 50ms, queue: 100, reserve: 2, priority: normal}

                Only the server's cores and a pool's compute are needed. What is left out sets no limit.
                """);
    }

    @Override
    public int run(Arguments arguments) {
        List<SizedPool> pools = read(Path.of(arguments.operand(0)), FlowArguments.variables(arguments));
        SizeTable.warnings(pools).forEach(Terminal::warn);
        System.out.println(arguments.has(Arguments.JSON) ? json(pools) : SizeTable.of(pools));
        return ExitStatus.DONE;
    }

    private static List<SizedPool> read(Path file, Map<String, String> variables) {
        String text = "";
        try {
            text = LoadFile.text(file);
            return LoadFile.size(file, text, variables);
        } catch (IOException e) {
            throw Refusal.of(file, e);
        } catch (FlowException e) {
            throw new Refusal(Excerpts.show(e.mistakes(), text));
        }
    }

    private static String json(List<SizedPool> pools) {
        Map<String, Object> byName = new LinkedHashMap<>();
        pools.forEach(pool -> byName.put(
                pool.name(),
                Json.object(
                        "workers",
                        pool.ceiling().whole(),
                        "limited_by",
                        pool.ceiling().limitedBy().label(),
                        "published",
                        pool.published())));
        return Json.line(Json.object("pools", byName));
    }
}
