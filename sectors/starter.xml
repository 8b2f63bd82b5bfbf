<?xml version="1.0" encoding="utf-8"?>
<Sectors>
  <Sector Abbreviation="Aure" Selected="true" Milieu="Starter">
    <X>-1</X>
    <Y>-1</Y>
    <Name>Aurelane</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">aurelane.tab</DataFile>
    <MetadataFile>aurelane.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Crow" Selected="true" Milieu="Starter">
    <X>0</X>
    <Y>-1</Y>
    <Name>Crown Stars</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">crown-stars.tab</DataFile>
    <MetadataFile>crown-stars.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Skar" Selected="true" Milieu="Starter">
    <X>1</X>
    <Y>-1</Y>
    <Name>Skarnmark</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">skarnmark.tab</DataFile>
    <MetadataFile>skarnmark.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Veli" Selected="true" Milieu="Starter">
    <X>-1</X>
    <Y>0</Y>
    <Name>Velisar</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">velisar.tab</DataFile>
    <MetadataFile>velisar.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Lant" Selected="true" Milieu="Starter">
    <X>0</X>
    <Y>0</Y>
    <Name>Lantern Reach</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">lantern-reach.tab</DataFile>
    <MetadataFile>lantern-reach.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Holl" Selected="true" Milieu="Starter">
    <X>1</X>
    <Y>0</Y>
    <Name>Hollow Marches</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">hollow-marches.tab</DataFile>
    <MetadataFile>hollow-marches.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Moan" Selected="true" Milieu="Starter">
    <X>-1</X>
    <Y>1</Y>
    <Name>Moanati</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">moanati.tab</DataFile>
    <MetadataFile>moanati.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Zahr" Selected="true" Milieu="Starter">
    <X>0</X>
    <Y>1</Y>
    <Name>Zahrun</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">zahrun.tab</DataFile>
    <MetadataFile>zahrun.xml</MetadataFile>
  </Sector>
  <Sector Abbreviation="Ixte" Selected="true" Milieu="Starter">
    <X>1</X>
    <Y>1</Y>
    <Name>Ixtekal</Name>
    <DataFile Type="TabDelimited" Milieu="Starter">ixtekal.tab</DataFile>
    <MetadataFile>ixtekal.xml</MetadataFile>
  </Sector>
</Sectors>
