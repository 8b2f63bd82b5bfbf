<?xml version="1.0" encoding="utf-8"?>
<Sectors>
  <Sector Milieu="M1105">
    <X>0</X>
    <Y>0</Y>
    <Name>Far Core</Name>
  </Sector>
  <Sector Milieu="M1105">
    <X>40</X>
    <Y>-12</Y>
    <Name>Ember Reach</Name>
    <DataFile Type="TabDelimited" Milieu="M1105">x40y-12.tab</DataFile>
    <MetadataFile>x40y-12.xml</MetadataFile>
  </Sector>
  <Sector Milieu="M1105">
    <X>40</X>
    <Y>-11</Y>
    <Name>Rumour</Name>
  </Sector>
  <Sector Milieu="M1105">
    <X>41</X>
    <Y>-12</Y>
    <Name>../Con: 'Odd'!</Name>
  </Sector>
</Sectors>
