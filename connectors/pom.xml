<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fogline</groupId>
    <artifactId>fogline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>fogline-connectors</artifactId>
  <description>Reaches brokers, servers and databases.</description>

  <dependencies>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-engine</artifactId>
    </dependency>
    <dependency>
      <!-- Connectors report through Fogline, so their libraries' logs are turned off. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>

    <!-- Kafka -->
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-clients</artifactId>
      <version>${kafka.version}</version>
    </dependency>

    <!-- MQTT -->

    <!-- HTTP -->

    <!-- SQL -->

    <!-- Avro -->

    <!-- Tests -->
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Maven fetches test dependencies even when it skips the tests, and the launcher's build should not need brokers. -->
    <profile>
      <id>brokers</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>fogline</groupId>
          <artifactId>fogline-sandbox</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
