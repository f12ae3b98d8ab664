<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fogline</groupId>
    <artifactId>fogline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>fogline-console</artifactId>
  <description>The web pages that a node serves.</description>

  <dependencies>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-cluster</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- The WebJars hold 13 MB, and the pages use 0.7 MB of that. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/fogline/console/pages/lib</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars</groupId>
                  <artifactId>ace</artifactId>
                  <version>1.23.4</version>
                  <includes>**/css/ace.css,**/src-min-noconflict/ace.js,**/src-min-noconflict/mode-yaml.js,**/src-min-noconflict/mode-java.js,**/src-min-noconflict/mode-c_cpp.js</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*/1.23.4/(dist/|css/|src-min-noconflict/)?</pattern>
                      <replacement>./</replacement>
                    </fileMapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>uplot</artifactId>
                  <version>1.6.30</version>
                  <includes>**/uPlot.esm.js,**/uPlot.min.css</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*/1.6.30/(dist/|css/|src-min-noconflict/)?</pattern>
                      <replacement>./</replacement>
                    </fileMapper>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>lit-html</artifactId>
                  <version>3.1.0</version>
                  <includes>**/3.1.0/lit-html.js,**/3.1.0/directive*.js,**/3.1.0/directives/keyed.js,**/3.1.0/directives/repeat.js</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper">
                      <pattern>^.*/3.1.0/(dist/|css/|src-min-noconflict/)?</pattern>
                      <replacement>./</replacement>
                    </fileMapper>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
